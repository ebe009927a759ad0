//! Every game's answers against solvers that know only its moves.

use crate::BUDGET;
use gamecore::acyclic::Acyclic;
use gamecore::acyclic::EdgeError;
use gamecore::bash::Bash;
use gamecore::circular_kayles::{CircularKayles, Ring};
use gamecore::coin_turning::{Row, Tartan};
use gamecore::election::{self, Election};
use gamecore::euclid::Euclid;
use gamecore::fibonacci_nim::FibonacciNim;
use gamecore::geography::Geography;
use gamecore::hackenbush::{tree_grundy, Hackenbush};
use gamecore::heap::{GrundyTable, HeapGame};
use gamecore::lasker::Lasker;
use gamecore::misere_nim::MisereNim;
use gamecore::moore::Moore;
use gamecore::nim::Nim;
use gamecore::one_from_each::OneFromEach;
use gamecore::staircase::Staircase;
use gamecore::sum::{Pair, Sum};
use gamecore::tree::Tree;
use gamecore::wythoff::Wythoff;
use gamecore::{Game, Grundy, GrundySolver, Nimber, Rules, Solved, Solver};
use itertools::{iproduct, Itertools};
use proptest::collection::vec;
use proptest::prelude::*;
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
    let mut solver = Solver::new(rules, G::PLAY, BUDGET);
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
fn misere_nim() {
    solves(&MisereNim, all_piles(0..=5, 4..=4));
}

#[test]
fn wythoff() {
    solves(&Wythoff, [(60, 60)]);
    conforms(&Wythoff, [(6, 6)]);
}

#[test]
fn staircase() {
    conforms(&Staircase, (0..=5).map(|stairs| vec![2; stairs]));
}

#[test]
fn one_from_each() {
    solves(&OneFromEach, all_piles(0..=4, 4..=4));
    conforms(&OneFromEach, [vec![2, 2, 3]]);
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
    conforms(&Sum(Wythoff), [vec![(2, 3), (2, 1)]]);
    conforms(&Pair(Bash::new(4), Nim), iproduct!([11], [vec![5, 6]]));
}

#[test]
fn fibonacci_nim() {
    conforms(&FibonacciNim::classic(), [(14, 14), (5, 0)]);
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
    conforms(&Moore::new(2), [vec![2, 3, 2]]);
}

#[test]
fn coin_turning() {
    let rows = [Row::Turtles, Row::Twins, Row::MockTurtles, Row::Ruler];
    for row in rows {
        conforms(&row, [[10].into(), [0, 3, 7].into()]);
    }
    for (across, down) in iproduct!(rows, rows) {
        conforms(
            &Tartan(across, down),
            [[(3, 3)].into(), [(4, 2), (0, 1)].into()],
        );
    }
}

fn edges(vertices: usize, most: usize) -> impl Strategy<Value = Vec<(usize, usize)>> {
    vec((0..vertices, 0..vertices), 0..=most)
}

/// The edges, made to point upwards, without loops.
fn upwards(edges: Vec<(usize, usize)>) -> Vec<(usize, usize)> {
    let proper = edges.into_iter().filter(|(a, b)| a != b);
    proper.map(|(a, b)| (a.min(b), a.max(b))).collect()
}

proptest! {
    #![proptest_config(testkit::seeded(60))]

    #[test]
    fn hackenbush(edges in edges(6, 8)) {
        let game = Hackenbush::from_edges(6, &edges).unwrap();
        conforms(&game, [game.start()]);
        prop_assert_eq!(game.grundy(), game.grundy_of(&game.start()));
    }

    #[test]
    fn hackenbush_trees(picks in vec(0..99usize, 9), names in Just((0..10).collect_vec()).prop_shuffle()) {
        let edges = (1..10).map(|child| (names[child], names[picks[child - 1] % child])).collect_vec();
        let game = Hackenbush::from_edges(10, &edges).unwrap();
        let value = tree_grundy(&Tree::from_edges(10, &edges).unwrap());
        prop_assert_eq!(Ok(value), GrundySolver::new(game.clone(), BUDGET).grundy(&game.start()));
    }

    #[test]
    fn geography(edges in edges(5, 13)) {
        let edges = edges.into_iter().map(|(a, b)| (2 * a, 2 * b + 1)).collect_vec();
        let game = Geography::from_edges(10, &edges).unwrap();
        let starts = (0..10).map(|start| (start, [].into()));
        solves(&game, starts.clone());
        prop_assert_eq!(game.outcomes(), starts.map(|start| game.outcome_of(&start)).collect_vec());
    }

    #[test]
    fn geography_on_grids(is_open in vec(prop::bool::weighted(0.8), 12), width in 1..5usize) {
        let step = |&(a, b): &(usize, usize)| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1;
        let edges = iproduct!(0..12, 0..12).filter(|&(a, b)| is_open[a] && is_open[b]).filter(step);
        let game = Geography::from_edges(12, &edges.collect_vec()).unwrap();
        let mut solver = GrundySolver::new(game, BUDGET);
        let expected = (0..12).map(|start| solver.grundy(&(start, [].into())).unwrap().outcome());
        prop_assert_eq!(Geography::from_grid(width, &is_open).outcomes(), expected.collect_vec());
    }

    #[test]
    fn acyclic_graphs(edges in edges(9, 25)) {
        let has_cycle = gamecore::graph::Graph::new(9, &edges).unwrap().grundy_values().contains(&None);
        prop_assert_eq!(Acyclic::from_edges(9, &edges).err(), has_cycle.then_some(EdgeError::Cycle));
        conforms(&Acyclic::from_edges(9, &upwards(edges)).unwrap(), 0..9);
    }
}

proptest! {
    #![proptest_config(testkit::seeded(12))]

    #[test]
    fn elections(small in edges(4, 6), large in edges(7, 14)) {
        for (nodes, edges, bits) in [(4, small, 2), (7, large, 1)] {
            let graph = Acyclic::from_edges(nodes, &upwards(edges)).unwrap();
            let game = Election::with_width(graph.clone(), bits);
            let positions = all_piles(nodes..=nodes, 0..=(1 << bits) - 1);
            solves(&game, positions.clone());
            for numbers in positions {
                match election::winning_move(&graph, &numbers) {
                    Some(after) => prop_assert!(game.winning_options(&numbers).contains(&after)),
                    None => prop_assert!(!game.outcome_of(&numbers).is_win()),
                }
            }
        }
    }
}
