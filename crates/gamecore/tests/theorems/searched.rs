//! What the solvers make of a game's moves.
//!
//! Every game is handed to them as a graph, since compiling them for each would take longer than
//! all these tests run.

use gamecore::graph::Graph;
use gamecore::{Game, GrundySolver, Nimber, Outcome, Play, Solver};
use std::collections::HashMap;
use std::fmt::Debug;
use std::hash::Hash;

/// Some starts, and every position that play can reach from them.
pub struct Searched<P> {
    pub positions: Vec<P>,
    nodes: HashMap<P, usize>,
    graph: Graph,
    /// Under misère play, 0 for P and 1 for N.
    values: Vec<Nimber>,
}

fn values(graph: &Graph, play: Play) -> Vec<Nimber> {
    assert!(graph.nodes() > 0);
    let mut outcomes = Solver::new(graph.clone(), play, graph.nodes());
    let mut values = GrundySolver::new(graph.clone(), graph.nodes());
    let value = |node: usize| {
        let outcome = outcomes.outcome(&node).unwrap();
        let value = match play {
            Play::Normal => values.grundy(&node).unwrap(),
            Play::Misere => Nimber(outcome.is_win().into()),
        };
        assert_eq!(value.outcome(), outcome);
        value
    };
    (0..graph.nodes()).map(value).collect()
}

impl<P: Clone + Eq + Hash + Debug> Searched<P> {
    pub fn of(game: &impl Game<Position = P>, starts: Vec<P>) -> Self {
        Searched::new(Play::Normal, starts, &|at| game.moves(at.clone()).collect())
    }

    #[inline(never)]
    pub fn new(play: Play, starts: Vec<P>, moves: &dyn Fn(&P) -> Vec<P>) -> Self {
        let (mut positions, mut nodes, mut edges) = (Vec::new(), HashMap::new(), Vec::new());
        let (mut from, mut found) = (None::<usize>, starts);
        loop {
            for position in found {
                let to = *nodes.entry(position).or_insert_with_key(|new: &P| {
                    positions.push(new.clone());
                    positions.len() - 1
                });
                edges.extend(from.map(|from| (from, to)));
            }
            let next = from.map_or(0, |from| from + 1);
            let Some(position) = positions.get(next) else {
                break;
            };
            (from, found) = (Some(next), moves(position));
        }
        let graph = Graph::new(positions.len(), &edges).unwrap();
        Searched {
            values: values(&graph, play),
            positions,
            nodes,
            graph,
        }
    }

    #[inline(never)]
    fn node(&self, at: &P) -> usize {
        *self
            .nodes
            .get(at)
            .unwrap_or_else(|| panic!("no move leads to {at:?}"))
    }

    pub fn value(&self, at: &P) -> Nimber {
        self.values[self.node(at)]
    }

    pub fn wins(&self, at: &P) -> bool {
        self.value(at) != Nimber(0)
    }

    /// The values of the options, and three that none has.
    pub fn targets(&self, at: &P) -> Vec<Nimber> {
        let own = self.value(at);
        let mut targets = vec![own, Nimber(own.0 + 1), Nimber(u64::MAX)];
        for option in self.graph.moves(self.node(at)) {
            if !targets.contains(&self.values[option]) {
                targets.push(self.values[option]);
            }
        }
        targets
    }

    /// The `claimed` options are those with the value `target`, each once for each move to it.
    #[inline(never)]
    pub fn assert_options(&self, at: &P, target: Nimber, claimed: &[P]) {
        let mut expected: Vec<usize> = self.graph.moves(self.node(at)).collect();
        expected.retain(|&option| self.values[option] == target);
        let mut found: Vec<usize> = claimed.iter().map(|option| self.node(option)).collect();
        expected.sort_unstable();
        found.sort_unstable();
        assert_eq!(found, expected, "{at:?} to {target}: {claimed:?}");
    }

    pub fn assert_solved(&self, at: &P, outcome: Outcome, winning: &[P]) {
        assert_eq!(outcome, self.value(at).outcome(), "{at:?}");
        self.assert_options(at, Nimber(0), winning);
    }

    /// The `claimed` option is a winning one, or there is none.
    pub fn assert_one_win(&self, at: &P, claimed: Option<P>) {
        assert_eq!(claimed.is_some(), self.wins(at), "{at:?}");
        if let Some(after) = claimed {
            let is_legal = self
                .graph
                .moves(self.node(at))
                .any(|to| to == self.node(&after));
            assert!(is_legal && !self.wins(&after), "{at:?} to {after:?}");
        }
    }
}
