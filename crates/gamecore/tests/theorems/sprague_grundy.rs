use crate::searched::Searched;
use gamecore::bash::Bash;
use gamecore::one_from_each::OneFromEach;
use gamecore::staircase::{self, Staircase};
use gamecore::sum::Sum;
use gamecore::wythoff::{self, Wythoff};
use gamecore::{mex, subtraction, Game, GrundySolver, Nimber, Play};
use itertools::Itertools;
use std::num::NonZeroU64;

#[test]
fn mex_is_the_least_missing_value() {
    for (values, least) in [
        (&[][..], 0),
        (&[1, u64::MAX], 0),
        (&[2, 0, 0, 1], 3),
        (&[1, 0], 2),
    ] {
        assert_eq!(mex(values.iter().copied().map(Nimber)), Nimber(least));
    }
}

#[test]
fn the_wythoff_grid_agrees_with_the_solver() {
    let searched = Searched::of(&Wythoff, vec![(69, 69)]);
    let expected = (0..70).map(|a| (0..70).map(|b| searched.value(&(a, b))).collect_vec());
    assert!(wythoff::grundy_rows(70).eq(expected));
}

#[test]
fn sums_by_the_theorem_agree_with_a_search_of_the_whole() {
    let mut parts = GrundySolver::new(Bash::new(4), 100);
    let whole = Searched::of(&Sum(Bash::new(4)), testkit::all_piles(0..=3, 9..=9));
    for sum in &whole.positions {
        let value: Nimber = sum.iter().map(|part| parts.grundy(part).unwrap()).sum();
        let moves = parts.winning_moves_in_sum(sum).unwrap().into_iter();
        let moves = moves.map(|(index, part)| [&sum[..index], &[part], &sum[index + 1..]].concat());
        whole.assert_solved(sum, value.outcome(), &moves.collect_vec());
    }
}

#[test]
fn staircase_nim_agrees_with_the_solvers() {
    let searched = Searched::of(&Staircase, testkit::all_piles(0..=5, 0..=3));
    for stairs in &searched.positions {
        let moves = staircase::winning_moves(stairs).map(|step| step.apply(stairs));
        searched.assert_solved(
            stairs,
            staircase::outcome(stairs.clone()),
            &moves.collect_vec(),
        );
    }
}

#[test]
fn one_from_each_moves_in_every_choice_of_heaps() {
    assert!(OneFromEach
        .moves(vec![1, 0, 2])
        .eq([[0, 0, 2], [1, 0, 1], [0, 0, 1]]));
}

#[test]
fn subtraction_outcomes_agree_with_the_solver() {
    for takes in [7, 1, 2, 5, 3, u64::MAX].into_iter().powerset() {
        let options = |heap: &u64| {
            takes
                .iter()
                .filter_map(|&it| heap.checked_sub(it))
                .collect()
        };
        let searched = Searched::new(Play::Normal, (0..40).collect(), &options);
        let moves = takes
            .iter()
            .filter_map(|&it| NonZeroU64::new(it))
            .collect_vec();
        let (wins, values) = (
            subtraction::winning_heaps(&moves, 40),
            subtraction::heap_values(&moves, 40),
        );
        for heap in 0..40 {
            let Nimber(value) = searched.value(&(heap as u64));
            assert_eq!((wins[heap], values[heap]), (value > 0, value), "{takes:?}");
        }
    }
}
