//! Every game's answers against solvers that know only its moves.

use crate::BUDGET;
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
use gamecore::{Game, Grundy, GrundySolver, Nimber, Play, Rules, Solved, Solver};
use itertools::{iproduct, Itertools};
use std::collections::HashSet;
use std::fmt::Debug;
use testkit::all_piles;

/// The `starts` and everything that play can reach from them.
fn reachable<G: Game>(game: &G, starts: impl IntoIterator<Item = G::Position>) -> Vec<G::Position> {
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    let mut waiting = starts.into_iter().collect_vec();
    while let Some(position) = waiting.pop() {
        if seen.insert(position.clone()) {
            waiting.extend(game.moves(position.clone()));
            found.push(position);
        }
    }
    assert!(!found.is_empty());
    found
}

/// Outcomes and winning options are the solver's, in every position that `starts` lead to.
fn solves<G: Solved>(game: &G, starts: impl IntoIterator<Item = G::Position>)
where
    G::Position: Debug,
{
    let rules = Rules::new(|at: &G::Position| game.moves(at.clone()));
    let mut solver = Solver::new(rules, Play::Normal, BUDGET);
    for at in reachable(game, starts) {
        crate::assert_solved(
            &mut solver,
            &at,
            game.outcome_of(&at),
            game.winning_options(&at),
        );
    }
}

/// So are Grundy values, and the options with each value.
fn conforms<G: Grundy>(game: &G, starts: impl IntoIterator<Item = G::Position>)
where
    G::Position: Debug,
{
    let positions = reachable(game, starts);
    let rules = Rules::new(|at: &G::Position| game.moves(at.clone()));
    let mut solver = GrundySolver::new(rules, BUDGET);
    for at in &positions {
        let value = game.grundy_of(at);
        assert_eq!(Ok(value), solver.grundy(at), "{at:?}");
        let of_options = game.moves(at.clone()).map(|it| solver.grundy(&it).unwrap());
        let absent = [value, Nimber(value.0 + 1), Nimber(u64::MAX)];
        for target in of_options.chain(absent).unique().collect_vec() {
            let expected = solver.moves_to(at, target).unwrap().into_iter().counts();
            assert_eq!(
                game.options_to(at, target).counts(),
                expected,
                "{at:?} to {target}"
            );
        }
    }
    solves(game, positions);
}

#[test]
fn bash() {
    for max_take in (0..=20).chain([u64::MAX - 1, u64::MAX]) {
        conforms(&Bash::new(max_take), 0..=100);
    }
}

#[test]
fn nim() {
    conforms(&Nim, all_piles(0..=4, 7..=7));
}

#[test]
fn wythoff() {
    solves(&Wythoff, [(60, 60)]);
}

#[test]
fn staircase() {
    conforms(&Staircase, (0..=5).map(|stairs| vec![2; stairs]));
}

#[test]
fn one_from_each() {
    solves(&OneFromEach, all_piles(0..=4, 4..=4));
}

#[test]
fn circular_kayles() {
    conforms(&CircularKayles, (0..=10).map(Ring::new));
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
        conforms(&table, [vec![14], vec![7, 0, 6]]);
    }
}

#[test]
fn sums() {
    conforms(&Sum(Bash::new(3)), all_piles(0..=3, 8..=8));
    conforms(&Sum(Euclid), [vec![(2, 7), (5, 3)]]);
}

#[test]
fn fibonacci_nim() {
    solves(&FibonacciNim::classic(), [(14, 14), (5, 0)]);
    for factor in [1, 2, 3, 4, 5, 9, u64::MAX] {
        let game = FibonacciNim::with_factor(factor, 90).unwrap();
        solves(&game, iproduct!(0..=90, 0..=91));
    }
}

#[test]
fn euclid() {
    conforms(&Euclid, iproduct!(0..60, 0..60));
}

#[test]
fn lasker() {
    conforms(&Lasker, [vec![20], vec![7, 0, 8]]);
}

#[test]
fn moore() {
    for max_piles in [0, 1, 2, 3, u64::MAX] {
        let starts = [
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
        conforms(&row, [[10].into(), [0, 3, 7].into()]);
    }
}
