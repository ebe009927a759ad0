use crate::{assert_solved, BUDGET};
use gamecore::bash::Bash;
use gamecore::one_from_each::OneFromEach;
use gamecore::staircase::{self, Staircase};
use gamecore::sum::Sum;
use gamecore::wythoff::{self, Wythoff};
use gamecore::{mex, subtraction, Game, GrundySolver, Nimber, Play, SolveError, Solver};
use itertools::{iproduct, Itertools};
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
fn bash_has_the_value_of_its_remainder_even_down_a_long_chain() {
    let game = Bash::new(2);
    let mut solver = GrundySolver::new(game, BUDGET);
    for stones in (0..10).chain([200_000]) {
        assert_eq!(solver.grundy(&stones), Ok(game.grundy(stones)));
    }
    let error = SolveError::OverBudget { budget: 5 };
    assert_eq!(GrundySolver::new(game, 5).grundy(&5), Err(error));
}

#[test]
fn the_wythoff_grid_agrees_with_the_solver() {
    let mut solver = GrundySolver::new(Wythoff, BUDGET);
    let expected = (0..70).map(|a| {
        (0..70)
            .map(|b| solver.grundy(&(a, b)).unwrap())
            .collect_vec()
    });
    assert!(wythoff::grundy_rows(70).eq(expected));
}

#[test]
fn sums_by_the_theorem_agree_with_a_search_of_the_whole() {
    let (mut parts, mut whole) = (
        GrundySolver::new(Wythoff, BUDGET),
        Solver::new(Sum(Wythoff), Play::Normal, BUDGET),
    );
    for (a, b, c, d) in iproduct!(0..5, 0..5, 0..5, 0..5) {
        let sum = vec![(a, b), (c, d), (1, 1)];
        let value: Nimber = sum.iter().map(|part| parts.grundy(part).unwrap()).sum();
        let moves = parts.winning_moves_in_sum(&sum).unwrap().into_iter();
        let moves = moves.map(|(index, part)| [&sum[..index], &[part], &sum[index + 1..]].concat());
        assert_solved(&mut whole, &sum, value.outcome(), moves);
    }
}

#[test]
fn staircase_nim_agrees_with_the_solvers() {
    let (mut solver, mut values) = (
        Solver::new(Staircase, Play::Normal, BUDGET),
        GrundySolver::new(Staircase, BUDGET),
    );
    for stairs in testkit::all_piles(0..=5, 0..=3) {
        let position = stairs.iter().copied().map(u128::from).collect_vec();
        let moves = staircase::winning_moves(&stairs).map(|step| {
            let mut after = position.clone();
            after[step.stair] -= u128::from(step.balls);
            after[step.stair - 1] += u128::from(step.balls);
            after
        });
        assert_solved(
            &mut solver,
            &position,
            staircase::outcome(stairs.clone()),
            moves,
        );
        assert_eq!(values.grundy(&position), Ok(staircase::grundy(stairs)));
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
        let rules = gamecore::Rules::new(|heap: &u64| {
            takes
                .iter()
                .filter_map(|&take| heap.checked_sub(take))
                .collect_vec()
        });
        let mut solver = Solver::new(rules, Play::Normal, BUDGET);
        let moves = takes
            .iter()
            .copied()
            .filter_map(NonZeroU64::new)
            .collect_vec();
        let expected = (0..40)
            .map(|heap| solver.outcome(&heap).unwrap().is_win())
            .collect_vec();
        assert_eq!(
            subtraction::winning_heaps(&moves, 40),
            expected,
            "{takes:?}"
        );
        let mut solver = GrundySolver::new(rules, BUDGET);
        let expected = (0..40).map(|heap| solver.grundy(&heap).unwrap());
        assert_eq!(
            subtraction::grundy_values(&moves, 40),
            expected.collect_vec()
        );
    }
}
