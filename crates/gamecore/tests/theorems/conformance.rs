//! Every game's answers against solvers that know only its moves.

use crate::searched::Searched;
use gamecore::bash::Bash;
use gamecore::circular_kayles::{CircularKayles, Ring};
use gamecore::coin_turning::Row;
use gamecore::euclid::Euclid;
use gamecore::fibonacci_nim::FibonacciNim;
use gamecore::heap::{GrundyTable, HeapGame};
use gamecore::lasker::Lasker;
use gamecore::moore::Moore;
use gamecore::nim::Nim;
use gamecore::one_from_each::OneFromEach;
use gamecore::staircase::Staircase;
use gamecore::sum::Sum;
use gamecore::wythoff::Wythoff;
use gamecore::{Grundy, Solved};
use itertools::{iproduct, Itertools};
use std::fmt::Debug;
use std::hash::Hash;
use testkit::all_piles;

/// Outcomes and winning options are the solver's, in every position that `starts` lead to.
fn solves<P: Clone + Eq + Hash + Debug>(game: &impl Solved<Position = P>, starts: Vec<P>) {
    let searched = Searched::of(game, starts);
    for at in &searched.positions {
        let winning = game.winning_options(at).collect_vec();
        searched.assert_solved(at, game.outcome_of(at), &winning);
    }
}

/// So are Grundy values, and the options with each value.
fn conforms<P: Clone + Eq + Hash + Debug>(game: &impl Grundy<Position = P>, starts: Vec<P>) {
    let searched = Searched::of(game, starts);
    for at in &searched.positions {
        assert_eq!(game.grundy_of(at), searched.value(at), "{at:?}");
        for target in searched.targets(at) {
            searched.assert_options(at, target, &game.options_to(at, target).collect_vec());
        }
    }
}

#[test]
fn bash() {
    for max_take in (0..=20).chain([u64::MAX - 1, u64::MAX]) {
        conforms(&Bash::new(max_take), (0..=100).collect());
    }
}

#[test]
fn nim() {
    conforms(&Nim, all_piles(0..=4, 5..=5));
}

#[test]
fn wythoff() {
    solves(&Wythoff, vec![(60, 60)]);
}

#[test]
fn staircase() {
    conforms(&Staircase, (0..=5).map(|stairs| vec![2; stairs]).collect());
}

#[test]
fn one_from_each() {
    solves(&OneFromEach, all_piles(0..=4, 4..=4));
}

#[test]
fn circular_kayles() {
    conforms(&CircularKayles, (0..=10).map(Ring::new).collect());
}

#[test]
fn heap_games() {
    let octal = ["0.77", "0.137", "0.6", "4.3"].map(|code| HeapGame::octal(code).unwrap());
    let others = [
        HeapGame::grundys_game(),
        HeapGame::subtraction(&[2, 5]).unwrap(),
    ];
    for game in octal.into_iter().chain(others) {
        let mut table = GrundyTable::new(game);
        table.extend_to(14).unwrap();
        conforms(&table, vec![vec![14], vec![7, 0, 6]]);
    }
}

#[test]
fn sums() {
    conforms(&Sum(Bash::new(3)), all_piles(0..=3, 8..=8));
    conforms(&Sum(Euclid), vec![vec![(2, 7), (5, 3)]]);
}

#[test]
fn fibonacci_nim() {
    solves(&FibonacciNim::classic(), vec![(14, 14), (5, 0)]);
    for factor in [1, 2, 3, 4, 5, 9, u64::MAX] {
        let game = FibonacciNim::with_factor(factor, 60).unwrap();
        solves(&game, iproduct!(0..=60, 0..=61).collect());
    }
}

#[test]
fn euclid() {
    conforms(&Euclid, iproduct!(0..60, 0..60).collect());
}

#[test]
fn lasker() {
    conforms(&Lasker, vec![vec![20], vec![7, 0, 8]]);
}

#[test]
fn moore() {
    for max_piles in [0, 1, 2, 3, u64::MAX] {
        let starts = vec![
            vec![],
            vec![9, 7, 5],
            vec![4, 5, 3, 4],
            vec![2, 1, 3, 1, 2, 1],
        ];
        solves(&Moore::new(max_piles), starts);
    }
}

#[test]
fn coin_turning() {
    let rows = [Row::Turtles, Row::Twins, Row::MockTurtles, Row::Ruler];
    for row in rows {
        conforms(&row, vec![[9].into(), [0, 3, 7].into()]);
    }
}
