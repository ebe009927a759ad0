//! The theorems that are only functions, against solvers that know only the rules.

use crate::searched::Searched;
use crate::{edges, Edges};
use gamecore::acyclic::{self, Acyclic, EdgeError};
use gamecore::card_row::{self, CardRow};
use gamecore::coin_turning::{corner_value, Row};
use gamecore::xor_break::{self, XorBreak};
use gamecore::{election, fibonacci_nim, geography, graph::Graph, hackenbush, tree};
use gamecore::{Game, GrundySolver, Nimber, Play};
use itertools::{iproduct, Itertools};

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
    let searched = Searched::of(&XorBreak, iproduct!(0..70, 0..70).collect());
    for &(a, b) in &searched.positions {
        assert_eq!(
            xor_break::wins(a) || xor_break::wins(b),
            searched.wins(&(a, b))
        );
        let ours = xor_break::winning_break(a).or(xor_break::winning_break(b));
        searched.assert_one_win(&(a, b), ours);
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
        let runs = (0..=CARDS).map(|run| vec![true; run]);
        let masks = (0..1 << CARDS).map(|mask| (0..CARDS).map(|at| mask >> at & 1 == 1).collect());
        let searched = Searched::of(&CardRow { l, r }, runs.chain(masks).collect());
        let values = card_row::values(CARDS, l, r);
        for (run, &value) in values.iter().enumerate() {
            assert_eq!(searched.value(&vec![true; run]), Nimber(value as u64));
        }
        for there in &searched.positions {
            let ours = card_row::winning_move(there, l, r, &values);
            searched.assert_one_win(there, ours.map(|it| without(there, it)));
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
        let searched = Searched::new(
            Play::Normal,
            iproduct!(1..70, 1..70).collect(),
            &|&(n, most): &(u64, u64)| {
                (1..=most.min(n))
                    .map(|it| (n - it, n.min(k * it)))
                    .collect()
            },
        );
        for n in 1..70 {
            let terms = fibonacci_nim::sequence(k, n).unwrap();
            let least = (1..=n).find(|&most| searched.wins(&(n, most)));
            assert_eq!(Some(fibonacci_nim::least_take(&terms, n)), least);
        }
    }
    assert_eq!(fibonacci_nim::sequence(0, 5), None);
}

#[test]
fn tartans() {
    let rows = [Row::Turtles, Row::Twins, Row::MockTurtles, Row::Ruler];
    // A lone head's option is the coins that its move turns, but for that head.
    let turns = |row: Row, head: u64| -> Vec<Vec<u64>> {
        let options = row.moves([head].into());
        options
            .map(|rest| rest.into_iter().chain([head]).collect())
            .collect()
    };
    // A position has a bit for each head.
    let bit = |x: u64, y: u64| 1u64 << (3 * x + y);
    let cells = iproduct!(0..=3, 0..=2).collect_vec();
    for (across, down) in iproduct!(rows, rows) {
        let moves = |&heads: &u64| {
            let mut options = Vec::new();
            for &(x, y) in cells.iter().filter(|&&(x, y)| heads & bit(x, y) != 0) {
                for (xs, ys) in iproduct!(&turns(across, x), &turns(down, y)) {
                    options.push(iproduct!(xs, ys).fold(heads, |it, (&x, &y)| it ^ bit(x, y)));
                }
            }
            options
        };
        let starts = cells.iter().map(|&(x, y)| bit(x, y)).collect();
        let searched = Searched::new(Play::Normal, starts, &moves);
        for &(x, y) in &cells {
            let Nimber(value) = across.coin_value(x) * down.coin_value(y);
            assert_eq!(searched.value(&bit(x, y)), Nimber(value));
            assert!([across, down] != [Row::Turtles; 2] || corner_value(x, y) == value);
        }
    }
}

/// The value of cutting `edges`. A position has a bit for each that is joined to vertex 0.
fn cutting(edges: &Edges) -> Nimber {
    let standing = |uncut: u64| {
        let (mut vertices, mut joined) = (1u64, 0);
        for at in (0..edges.len().pow(2)).map(|at| at % edges.len()) {
            let ends = 1 << edges[at].0 | 1 << edges[at].1;
            if uncut >> at & 1 == 1 && vertices & ends != 0 {
                (vertices, joined) = (vertices | ends, joined | 1 << at);
            }
        }
        joined
    };
    let moves = |&uncut: &u64| {
        let there = (0..edges.len()).filter(|at| uncut >> at & 1 == 1);
        there.map(|at| standing(uncut ^ 1 << at)).collect()
    };
    let whole = standing(u64::MAX);
    Searched::new(Play::Normal, vec![whole], &moves).value(&whole)
}

fn stepping(vertices: u64, edges: &Edges) -> Vec<bool> {
    let moves = |&(token, gone): &(u64, u64)| {
        let ends = edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
        let steps = ends.filter(|&(from, to)| from as u64 == token && gone >> to & 1 == 0);
        steps
            .map(|(_, to)| (to as u64, gone | 1 << token))
            .collect()
    };
    let starts = (0..vertices).map(|start| (start, 0)).collect_vec();
    let searched = Searched::new(Play::Normal, starts.clone(), &moves);
    starts.iter().map(|start| searched.wins(start)).collect()
}

#[test]
fn acyclic_graphs() {
    crate::for_seeds(40, |rng| {
        let edges = edges(rng, 9, 25);
        for edges in [upwards(edges.clone()), edges] {
            let mut solver = GrundySolver::new(Graph::new(9, &edges).unwrap(), 9);
            let expected: Option<Vec<_>> = (0..9)
                .map(|node| Some(solver.grundy(&node).ok()?.0 as usize))
                .collect();
            assert_eq!(
                Acyclic::from_edges(9, &edges).err(),
                expected.is_none().then_some(EdgeError::Cycle)
            );
            assert_eq!(acyclic::node_values(&lists(9, edges)), expected);
        }
    });
}

#[test]
fn hackenbush_trees() {
    crate::for_seeds(40, |rng| {
        let mut names = (0..9).collect_vec();
        rng.shuffle(&mut names);
        let edges = (1..9)
            .map(|child| (names[child], names[rng.usize(0..child)]))
            .collect_vec();
        assert_eq!(
            hackenbush::root_value(&tree::peel(&edges).unwrap()),
            cutting(&edges).0
        );
    });
}

#[test]
fn geography() {
    crate::for_seeds(40, |rng| {
        let edges = edges(rng, 5, 13);
        let edges = edges
            .into_iter()
            .map(|(a, b)| (2 * a, 2 * b + 1))
            .collect_vec();
        let neighbours = lists(10, edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]));
        assert_eq!(geography::winning_starts(&neighbours), stepping(10, &edges));
    });
}

#[test]
fn geography_on_grids() {
    crate::for_seeds(40, |rng| {
        let (is_open, width) = ([(); 12].map(|()| rng.f32() < 0.8), rng.usize(1..5));
        let step = |&(a, b): &(usize, usize)| {
            (a / width).abs_diff(b / width) + (a % width).abs_diff(b % width) == 1
        };
        let edges = iproduct!(0..12, 0..12)
            .filter(|&(a, b)| is_open[a] && is_open[b])
            .filter(step);
        assert_eq!(
            geography::winning_starts(&geography::grid(width, &is_open)),
            stepping(12, &edges.collect())
        );
    });
}

/// The theorem holds if moves choose from the numbers of any one width, so a search can try all.
#[test]
fn elections() {
    crate::for_seeds(8, |rng| {
        let (small, large) = (edges(rng, 4, 6), edges(rng, 6, 12));
        for (nodes, edges, largest) in [(4, upwards(small), 3), (6, upwards(large), 1)] {
            let all = testkit::all_piles(nodes..=nodes, 0..=largest);
            let moves = |numbers: &Vec<u64>| {
                let lowers = |lowered: usize, after: &[u64]| {
                    let is_free = |node| node == lowered || edges.contains(&(lowered, node));
                    after[lowered] < numbers[lowered]
                        && (0..nodes).all(|node| after[node] == numbers[node] || is_free(node))
                };
                let is_option = |after: &&Vec<u64>| (0..nodes).any(|node| lowers(node, after));
                all.iter().filter(is_option).cloned().collect()
            };
            let searched = Searched::new(Play::Normal, all.clone(), &moves);
            let graph = Acyclic::from_edges(nodes, &edges).unwrap();
            for numbers in &all {
                searched.assert_one_win(numbers, election::winning_move(&graph, numbers));
            }
        }
    });
}
