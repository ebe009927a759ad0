//! Positions past the reach of a search, and input outside a game's domain.

use gamecore::acyclic::{self, Acyclic, EdgeError};
use gamecore::coin_turning::Row;
use gamecore::euclid::{self, Euclid};
use gamecore::fibonacci_nim::{FactorError, FibonacciNim};
use gamecore::tree::{self, Tree, TreeError};
use gamecore::{geography, hackenbush, lasker, moore::Moore};
use gamecore::{Grundy, Nimber, Outcome, Solved};
use itertools::Itertools;

/// The two largest Fibonacci numbers of 64 bits.
const FIBONACCI: [u64; 2] = [7_540_113_804_746_346_429, 12_200_160_415_121_876_738];

#[test]
fn fibonacci_nim_to_the_top_of_u64() {
    let game = FibonacciNim::classic();
    assert_eq!(game.least_winning_take(FIBONACCI[1]), Some(FIBONACCI[1]));
    assert_eq!(game.least_winning_take(FIBONACCI[1] + 8), Some(8));
    let doubling = FibonacciNim::with_factor(1, u64::MAX).unwrap();
    assert!(doubling
        .terms(u64::MAX)
        .eq((0..64).rev().map(|bit| 1 << bit)));
    assert_eq!(FibonacciNim::with_factor(0, 5), Err(FactorError::Zero));
}

#[test]
#[ignore = "slow"]
fn the_terms_are_limited() {
    assert!(FibonacciNim::with_factor(400_000, u64::MAX).is_ok());
    assert_eq!(
        FibonacciNim::with_factor(u64::MAX, u64::MAX).err(),
        Some(FactorError::TooManyTerms)
    );
}

#[test]
fn euclid_at_the_golden_ratio() {
    // Every move is forced, down to 1 and 2, which wins.
    let (mut a, mut b, mut wins) = (1u64, 2u64, true);
    while let Some(next) = a.checked_add(b) {
        (a, b, wins) = (b, next, !wins);
        assert_eq!(euclid::outcome(a, b).is_win(), wins);
        assert_eq!(euclid::grundy(b, a), Nimber(wins.into()));
    }
    assert_eq!([a, b], FIBONACCI);
    assert!(Euclid.winning_options(&(u64::MAX, 1)).eq([(0, 1)]));
}

#[test]
fn values_past_64_bits() {
    assert_eq!(lasker::grundy(u64::MAX), None);
    assert_eq!(lasker::outcome([u64::MAX]), Outcome::N);
    assert_eq!(lasker::outcome([u64::MAX, u64::MAX]), Outcome::P);
    assert!(lasker::winning_moves(&[u64::MAX]).is_none());
    assert_eq!(Row::MockTurtles.coin_value(1 << 63), Nimber(u64::MAX - 1));
}

#[test]
fn winning_turns_among_huge_coins() {
    for row in [Row::Turtles, Row::Twins, Row::MockTurtles] {
        let heads = [5, 1 << 40, 1 << 63].into();
        let options = row.winning_options(&heads).take(9).collect_vec();
        assert!(!options.is_empty());
        for after in options {
            assert!(!after.contains(&(1 << 63)) && (&after ^ &heads).len() <= 3);
            assert_eq!(row.outcome_of(&after), Outcome::P);
        }
    }
    assert!(Row::Ruler
        .winning_options(&[u64::MAX].into())
        .eq([[].into()]));
}

#[test]
fn laskers_splits_are_all_found() {
    let value = |pile| lasker::grundy(pile).unwrap();
    for (pile, other) in (1..150).cartesian_product(0..160) {
        let splits = (1..=pile / 2).map(|small| (small, pile - small));
        let expected = splits.filter(|&(a, b)| value(a) ^ value(b) == value(other));
        let piles = [pile, other];
        let moves = lasker::winning_moves(&piles).unwrap();
        let found = moves.filter(|step| step.heap == 0 && step.leave.0 > 0);
        let mut found = found.map(|step| step.leave.0).collect_vec();
        found.sort_unstable();
        assert!(expected.map(|split| split.0).eq(found), "{piles:?}");
    }
}

#[test]
fn long_paths_need_no_stack() {
    const EDGES: usize = 200_000;
    let edges = (0..EDGES).map(|at| (at + 1, at)).collect_vec();
    let upwards = tree::peel(&edges).unwrap();
    assert_eq!(hackenbush::root_value(&upwards), EDGES as u64);
    let below = (0..=EDGES).map(|at| Vec::from_iter(at.checked_sub(1)));
    let values = acyclic::node_values(&below.collect_vec()).unwrap();
    assert!((0..=EDGES).all(|node| values[node] == node % 2));
}

#[test]
fn an_odd_grid_is_lost_on_the_colour_of_its_corners() {
    for (width, cells) in [(99, 99 * 99), (1, 200_001)] {
        let wins = geography::winning_starts(&geography::grid(width, &vec![true; cells]));
        assert!((0..cells).all(|cell| wins[cell] == (cell % 2 == 1)));
    }
}

#[test]
fn edges_that_do_not_fit_are_named() {
    for (vertices, edges, error) in [
        (0, &[][..], TreeError::EdgeCount),
        (usize::MAX, &[(0, 1)], TreeError::EdgeCount),
        (2, &[(0, 2)], TreeError::NoSuchVertex(2)),
        (2, &[(1, 1)], TreeError::Cycle),
        (4, &[(0, 1), (1, 0), (2, 3)], TreeError::Cycle),
        (4, &[(1, 2), (2, 3), (3, 1)], TreeError::Cycle),
    ] {
        assert_eq!(Tree::from_edges(vertices, edges), Err(error));
    }
    let stray = Acyclic::from_edges(2, &[(0, 2)]);
    assert_eq!(stray, Err(EdgeError::NoSuchNode(2)));
}

#[test]
fn large_wins_have_legal_moves_to_losses() {
    crate::for_seeds(100, |rng| {
        let (piles, k) = (crate::numbers(rng, 1, 6, 0..u64::MAX), rng.usize(1..5));
        let moves = lasker::winning_moves(&piles)
            .unwrap()
            .take(20)
            .collect_vec();
        assert!(!moves.is_empty());
        for step in moves {
            let ((small, large), pile) = (step.leave, piles[step.heap]);
            assert!(large < pile && (small == 0 || small == pile - large));
            assert_eq!(lasker::outcome(step.apply(&piles)), Outcome::P);
        }
        let moore = Moore::new(k as u64);
        let options = moore.winning_options(&piles).take(20).collect_vec();
        assert!(!options.is_empty());
        for after in options {
            assert!(after.iter().zip(&piles).all(|(new, old)| new <= old));
            assert!(
                after
                    .iter()
                    .zip(&piles)
                    .filter(|(new, old)| new < old)
                    .count()
                    <= k
            );
            assert_eq!(moore.outcome_of(&after), Outcome::P);
        }
    });
}

#[test]
fn a_large_split_is_found() {
    crate::for_seeds(200, |rng| {
        let (a, shift) = (rng.u64(1 << 55..1 << 63), rng.u32(0..12));
        let b = a >> shift << shift | 1;
        let target = lasker::grundy(a).unwrap() ^ lasker::grundy(b).unwrap();
        assert!(lasker::Lasker
            .options_to(&vec![a + b], target)
            .contains(&vec![a.min(b), a.max(b)]));
    });
}
