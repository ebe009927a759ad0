use crate::{assert_solved, BUDGET};
use gamecore::nim::{self, Nim};
use gamecore::{misere_nim, Outcome, Play, Solver};
use proptest::prelude::*;

#[test]
fn normal_play_agrees_with_the_solver() {
    let mut solver = Solver::new(Nim, Play::Normal, BUDGET);
    for piles in testkit::all_piles(0..=4, 0..=7) {
        let moves = nim::winning_moves(&piles).map(|step| step.apply(&piles));
        assert_solved(&mut solver, &piles, nim::outcome(piles.clone()), moves);
        let count = solver.winning_moves(&piles).unwrap().len();
        assert_eq!(nim::count_winning_moves(&piles), count as u64);
    }
}

#[test]
fn misere_values_follow_the_mex_rule_from_1() {
    assert_eq!([0, 1, 2, 3].map(misere_nim::pile_value), [1, 0, 2, 3]);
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
