use crate::{assert_solved, BUDGET};
use gamecore::nim::{self, Nim};
use gamecore::{misere_nim, sum::Sum, GrundySolver, Outcome, Play, Rules, Solver};
use itertools::{iproduct, Itertools};
use proptest::prelude::*;

#[test]
fn normal_play_agrees_with_the_solver() {
    let mut solver = Solver::new(Nim, Play::Normal, BUDGET);
    for piles in testkit::all_piles(0..=4, 0..=7) {
        let moves = nim::winning_moves(&piles).map(|step| step.apply(&piles));
        assert_solved(&mut solver, &piles, nim::outcome(piles.clone()), moves);
        let count = solver.winning_moves(&piles).unwrap().len();
        assert_eq!(nim::count_winning_moves(&piles), count as u64);
        let first = nim::winning_moves(&piles).next();
        assert_eq!(
            nim::first_winning_move(&piles),
            first.map(|it| (it.pile, it.leave))
        );
    }
}

#[test]
fn misere_play_agrees_with_the_solver() {
    let mut solver = Solver::new(Nim, Play::Misere, BUDGET);
    for piles in testkit::all_piles(0..=5, 0..=4) {
        let moves = misere_nim::winning_moves(&piles).map(|step| step.apply(&piles));
        let outcome = misere_nim::outcome(piles.clone());
        assert_solved(&mut solver, &piles, outcome, moves);
    }
}

#[test]
fn misere_values_follow_the_mex_rule_from_1() {
    assert_eq!([0, 1, 2, 3].map(misere_nim::pile_value), [1, 0, 2, 3]);
}

#[test]
fn sums_of_subtraction_games_play_like_nim_on_their_values() {
    let sets = [&[1, 2, 3][..], &[2], &[2, 5], &[1, 3, 4], &[3, 4, 7]];
    for (takes, play) in iproduct!(sets, [Play::Normal, Play::Misere]) {
        let moves = |&pile: &u64| takes.iter().filter_map(move |&take| pile.checked_sub(take));
        let mut single = GrundySolver::new(Rules::new(moves), BUDGET);
        let value = (0..12)
            .map(|pile| single.grundy(&pile).unwrap().0)
            .collect_vec();
        let mut solver = Solver::new(Sum(Rules::new(moves)), play, BUDGET);
        for piles in testkit::all_piles(0..=3, 0..=11) {
            let values = piles.iter().map(|&pile| value[pile as usize]);
            let outcome = match play {
                Play::Normal => nim::outcome(values.clone()),
                Play::Misere => misere_nim::outcome(values.clone()),
            };
            let mut options = Vec::new();
            for (pile, target) in misere_nim::targets(values, play).enumerate() {
                let leaves = moves(&piles[pile]).filter(|&left| value[left as usize] == target);
                options.extend(leaves.map(|leave| nim::Move { pile, leave }.apply(&piles)));
            }
            assert_solved(&mut solver, &piles, outcome, options.into_iter());
        }
    }
}

proptest! {
    #![proptest_config(testkit::seeded(500))]

    #[test]
    fn copying_wins_doubled_piles(half in prop::collection::vec(2..=u64::MAX, 1..10), pick: u64) {
        let mut piles = half.repeat(2);
        prop_assert_eq!(nim::outcome(piles.clone()), Outcome::P);
        prop_assert_eq!(misere_nim::outcome(piles.clone()), Outcome::P);
        piles[0] = 2 + pick % (piles[0] - 2);
        let copy = nim::Move { pile: half.len(), leave: piles[0] };
        prop_assert!(nim::winning_moves(&piles).any(|step| step == copy));
        prop_assert!(misere_nim::winning_moves(&piles).any(|step| step == copy));
        prop_assert_eq!(nim::count_winning_moves(&piles), nim::winning_moves(&piles).count() as u64);
    }
}
