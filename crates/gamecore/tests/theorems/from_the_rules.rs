//! The theorems that are only functions, against solvers that know only the rules.

use crate::BUDGET;
use gamecore::acyclic::{self, Acyclic, EdgeError};
use gamecore::card_row::{self, CardRow};
use gamecore::coin_turning::{corner_value, Row};
use gamecore::xor_break::{self, XorBreak};
use gamecore::{election, fibonacci_nim, geography, graph::Graph, hackenbush, tree};
use gamecore::{Game, GrundySolver, Nimber, Outcome, Play, Rules, Solver};
use itertools::{iproduct, Itertools};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::BTreeSet;

type Edges = Vec<(usize, usize)>;

fn edges(vertices: usize, most: usize) -> impl Strategy<Value = Edges> {
    vec((0..vertices, 0..vertices), 0..=most)
}

/// The edges, made to point upwards, without loops.
fn upwards(edges: Edges) -> Edges {
    let proper = edges.into_iter().filter(|(a, b)| a != b);
    proper.map(|(a, b)| (a.min(b), a.max(b))).collect()
}

fn lists(vertices: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Vec<Vec<usize>> {
    let mut lists = vec![Vec::new(); vertices];
    edges.into_iter().for_each(|(a, b)| lists[a].push(b));
    lists
}

#[test]
fn xor_break() {
    let mut solver = Solver::new(XorBreak, Play::Normal, BUDGET);
    for (a, b) in iproduct!(0..70, 0..70) {
        let wins = solver.winning_moves(&(a, b)).unwrap();
        assert_eq!(xor_break::wins(a) || xor_break::wins(b), !wins.is_empty());
        let ours = xor_break::winning_break(a).or(xor_break::winning_break(b));
        assert!(ours.map_or(wins.is_empty(), |it| wins.contains(&it)));
    }
    assert_eq!(xor_break::winning_break(1 << 59 | 1), Some((1 << 59, 1)));
}

fn without(there: &[bool], (x, y): (usize, usize)) -> Vec<bool> {
    let mut after = there.to_vec();
    after[x - 1..][..y].fill(false);
    after
}

#[test]
fn card_rows_in_every_position() {
    const CARDS: usize = 9;
    for (l, r) in iproduct!(1..=CARDS, 1..=CARDS).filter(|(l, r)| l <= r) {
        let mut solver = GrundySolver::new(CardRow { l, r }, BUDGET);
        let values = card_row::values(CARDS, l, r);
        for (run, &value) in values.iter().enumerate() {
            let value = Nimber(value as u64);
            assert_eq!(solver.grundy(&vec![true; run]), Ok(value));
        }
        for there in (0..CARDS).map(|_| [false, true]).multi_cartesian_product() {
            let wins = solver.moves_to(&there, Nimber(0)).unwrap();
            let ours = card_row::winning_move(&there, l, r, &values);
            assert!(ours.map_or(wins.is_empty(), |it| wins.contains(&without(&there, it))));
        }
    }
}

#[test]
fn mirroring_from_the_middle_answers_every_move() {
    fn answer_all(game: CardRow, there: &[bool]) {
        for after in game.moves(there.to_vec()) {
            let gone = (0..there.len()).filter(|&at| there[at] != after[at]);
            let theirs = (gone.clone().next().unwrap() + 1, gone.count());
            let ours = without(&after, card_row::mirrored(there.len(), theirs));
            assert!(game.moves(after).contains(&ours));
            answer_all(game, &ours);
        }
    }
    for (n, l, r) in iproduct!(1..=10, 1..=10, 1..=10).filter(|&(n, l, r)| l <= r && r <= n) {
        let (game, middle) = (CardRow { l, r }, card_row::middle(n, l, r));
        assert_eq!(middle.is_none(), l == r && (n - l) % 2 == 1);
        if let Some(after) = middle.map(|it| without(&vec![true; n], it)) {
            assert!(game.moves(vec![true; n]).contains(&after));
            answer_all(game, &after);
        }
    }
}

#[test]
fn least_takes() {
    for k in 1..6 {
        let moves =
            |&(n, most): &(u64, u64)| (1..=most.min(n)).map(move |it| (n - it, n.min(k * it)));
        let mut solver = Solver::new(Rules::new(moves), Play::Normal, BUDGET);
        for n in 1..70 {
            let terms = fibonacci_nim::sequence(k, n).unwrap();
            let least = (1..=n).find(|&most| solver.outcome(&(n, most)) == Ok(Outcome::N));
            assert_eq!(Some(fibonacci_nim::least_take(&terms, n)), least);
        }
    }
    assert_eq!(fibonacci_nim::sequence(0, 5), None);
}

#[test]
fn tartans() {
    let rows = [Row::Turtles, Row::Twins, Row::MockTurtles, Row::Ruler];
    // A lone head's option is the coins that its move turns, but for that head.
    let turns = |row: Row, head: u64| {
        let options = row.moves([head].into());
        options.map(|rest| &rest | &[head].into()).collect_vec()
    };
    for (across, down) in iproduct!(rows, rows) {
        let moves = |heads: &BTreeSet<(u64, u64)>| {
            let sides = heads
                .iter()
                .flat_map(|&(x, y)| iproduct!(turns(across, x), turns(down, y)));
            let cells = sides.map(|(xs, ys)| iproduct!(&xs, &ys).map(|(&x, &y)| (x, y)).collect());
            cells.map(|cells| heads ^ &cells).collect_vec()
        };
        let mut solver = GrundySolver::new(Rules::new(moves), BUDGET);
        for (x, y) in iproduct!(0..=3, 0..=2) {
            let Nimber(value) = across.coin_value(x) * down.coin_value(y);
            assert_eq!(solver.grundy(&[(x, y)].into()), Ok(Nimber(value)));
            assert!([across, down] != [Row::Turtles; 2] || corner_value(x, y) == value);
        }
    }
}

/// The edges that are joined to vertex 0.
fn standing(mut edges: Edges) -> Edges {
    let mut joined = BTreeSet::from([0]);
    for (a, b) in edges.repeat(edges.len()) {
        if joined.contains(&a) || joined.contains(&b) {
            joined.extend([a, b]);
        }
    }
    edges.retain(|(a, _)| joined.contains(a));
    edges
}

fn cutting(edges: &Edges) -> Nimber {
    let moves = |edges: &Edges| {
        let cut = |at: usize| standing([&edges[..at], &edges[at + 1..]].concat());
        (0..edges.len()).map(cut).collect_vec()
    };
    let mut solver = GrundySolver::new(Rules::new(moves), BUDGET);
    solver.grundy(&standing(edges.clone())).unwrap()
}

fn stepping(vertices: usize, edges: &Edges) -> Vec<bool> {
    let moves = |&(token, gone): &(usize, u32)| {
        let ends = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        let steps = ends.filter(move |&(from, to)| from == token && gone >> to & 1 == 0);
        steps.map(move |(_, to)| (to, gone | 1 << token))
    };
    let mut solver = Solver::new(Rules::new(moves), Play::Normal, BUDGET);
    (0..vertices)
        .map(|start| solver.outcome(&(start, 0)).unwrap().is_win())
        .collect()
}

proptest! {
    #![proptest_config(testkit::seeded(40))]

    #[test]
    fn acyclic_graphs(edges in edges(9, 25)) {
        for edges in [upwards(edges.clone()), edges] {
            let mut solver = GrundySolver::new(Graph::new(9, &edges).unwrap(), BUDGET);
            let expected: Option<Vec<_>> = (0..9).map(|node| Some(solver.grundy(&node).ok()?.0 as usize)).collect();
            prop_assert_eq!(Acyclic::from_edges(9, &edges).err(), expected.is_none().then_some(EdgeError::Cycle));
            prop_assert_eq!(acyclic::node_values(&lists(9, edges)), expected);
        }
    }

    #[test]
    fn hackenbush_trees(picks in vec(0..99usize, 8), names in Just((0..9).collect_vec()).prop_shuffle()) {
        let edges = (1..9).map(|child| (names[child], names[picks[child - 1] % child])).collect_vec();
        prop_assert_eq!(hackenbush::root_value(&tree::peel(&edges).unwrap()), cutting(&edges).0);
    }

    #[test]
    fn geography(edges in edges(5, 13)) {
        let edges = edges.into_iter().map(|(a, b)| (2 * a, 2 * b + 1)).collect_vec();
        let neighbours = lists(10, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
        prop_assert_eq!(geography::winning_starts(&neighbours), stepping(10, &edges));
    }

    #[test]
    fn geography_on_grids(is_open in vec(prop::bool::weighted(0.8), 12), width in 1..5usize) {
        let step = |&(a, b): &(usize, usize)| (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1;
        let edges = iproduct!(0..12, 0..12).filter(|&(a, b)| is_open[a] && is_open[b]).filter(step);
        prop_assert_eq!(geography::winning_starts(&geography::grid(width, &is_open)), stepping(12, &edges.collect()));
    }
}

proptest! {
    #![proptest_config(testkit::seeded(8))]

    /// The theorem holds if moves choose from the numbers of any one width, so a search can try all.
    #[test]
    fn elections(small in edges(4, 6), large in edges(6, 12)) {
        for (nodes, edges, largest) in [(4, upwards(small), 3), (6, upwards(large), 1)] {
            let moves = |numbers: &Vec<u64>| {
                let choices = |lowered: usize, node: usize| match node {
                    _ if node == lowered => 0..numbers[node],
                    _ if edges.contains(&(lowered, node)) => 0..largest + 1,
                    _ => numbers[node]..numbers[node] + 1,
                };
                let lowering = |lowered| (0..nodes).map(|node| choices(lowered, node)).multi_cartesian_product();
                (0..nodes).flat_map(lowering).collect_vec()
            };
            let mut solver = Solver::new(Rules::new(moves), Play::Normal, BUDGET);
            let graph = Acyclic::from_edges(nodes, &edges).unwrap();
            for numbers in testkit::all_piles(nodes..=nodes, 0..=largest) {
                let wins = solver.winning_moves(&numbers).unwrap();
                let ours = election::winning_move(&graph, &numbers);
                prop_assert!(ours.map_or(wins.is_empty(), |it| wins.contains(&it)));
            }
        }
    }
}
