//! A graph with named nodes, solved.

use crate::graph_file::Names;
use crate::terminal::first_few;
use gamecore::graph::{Analysis, Graph};
use gamecore::{Game, Nimber};
use std::rc::Rc;

/// A solved graph. Under misère play it has one more node, which has no name, and to which every
/// dead end leads.
pub struct Board {
    pub names: Rc<Names>,
    graph: Graph,
    pub analysis: Analysis,
    /// `None` where a cycle can be reached.
    pub values: Vec<Option<Nimber>>,
}

impl Board {
    pub fn new(names: Rc<Names>, graph: Graph) -> Rc<Board> {
        Rc::new(Board {
            names,
            analysis: graph.analyse(),
            values: graph.grundy_values(),
            graph,
        })
    }

    pub fn is_misere(&self) -> bool {
        self.graph.nodes() > self.names.count()
    }

    pub fn moves(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        self.graph
            .moves(node)
            .filter(|&after| after < self.names.count())
    }

    pub fn best(&self, node: usize) -> Option<usize> {
        self.analysis
            .best_move(node)
            .filter(|&after| after < self.names.count())
    }

    /// The first few nodes one move from `node`, each written by `show`.
    pub fn list_moves(&self, node: usize, show: impl Fn(usize) -> String) -> String {
        let (name, shown) = (
            self.names.name(node),
            first_few(self.moves(node).map(show), 10),
        );
        if shown.is_empty() {
            return format!("{name} has no move");
        }
        format!("{name} has moves to {shown}")
    }

    pub fn options(&self, node: usize) -> String {
        self.list_moves(node, |after| self.names.name(after))
    }
}
