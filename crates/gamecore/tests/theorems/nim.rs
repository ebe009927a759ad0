use crate::searched::Searched;
use gamecore::nim::{self, Nim};
use gamecore::{misere_nim, sum::Sum, Game, Outcome, Play, Rules};
use itertools::{iproduct, Itertools};

#[test]
fn normal_play_agrees_with_the_solver() {
    let searched = Searched::of(&Nim, testkit::all_piles(0..=4, 7..=7));
    for piles in &searched.positions {
        let moves = nim::winning_moves(piles)
            .map(|step| step.apply(piles))
            .collect_vec();
        searched.assert_solved(piles, nim::outcome(piles.clone()), &moves);
        assert_eq!(nim::count_winning_moves(piles), moves.len() as u64);
        let first = nim::winning_moves(piles).next();
        assert_eq!(
            nim::first_winning_move(piles),
            first.map(|it| (it.pile, it.leave))
        );
    }
}

#[test]
fn misere_play_agrees_with_the_solver() {
    let starts = testkit::all_piles(0..=5, 4..=4);
    let searched = Searched::new(Play::Misere, starts, &|at| Nim.moves(at.clone()).collect());
    for piles in &searched.positions {
        let moves = misere_nim::winning_moves(piles).map(|step| step.apply(piles));
        searched.assert_solved(
            piles,
            misere_nim::outcome(piles.clone()),
            &moves.collect_vec(),
        );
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
        let single = Searched::of(&Rules::new(moves), (0..12).collect());
        let value = (0..12).map(|pile| single.value(&pile).0).collect_vec();
        let (sum, starts) = (Sum(Rules::new(moves)), testkit::all_piles(0..=3, 0..=11));
        let searched = Searched::new(play, starts.clone(), &|at| sum.moves(at.clone()).collect());
        for piles in starts {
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
            searched.assert_solved(&piles, outcome, &options);
        }
    }
}

#[test]
fn copying_wins_doubled_piles() {
    crate::for_seeds(500, |rng| {
        let half = crate::numbers(rng, 1, 9, 3..u64::MAX);
        let mut piles = half.repeat(2);
        assert_eq!(nim::outcome(piles.clone()), Outcome::P);
        assert_eq!(misere_nim::outcome(piles.clone()), Outcome::P);
        piles[0] = rng.u64(2..piles[0]);
        let copy = nim::Move {
            pile: half.len(),
            leave: piles[0],
        };
        assert!(nim::winning_moves(&piles).any(|step| step == copy));
        assert!(misere_nim::winning_moves(&piles).any(|step| step == copy));
        assert_eq!(
            nim::count_winning_moves(&piles),
            nim::winning_moves(&piles).count() as u64
        );
    });
}
