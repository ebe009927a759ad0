//! A game from a graph file.

use crate::graph_file::EdgeList;
use crate::misere;
use crate::position::Position;
use crate::setup::Setup;
use crate::theory::Theory;
use crate::tokens::{Board, Tokens};
use crate::values::{Node, Table};
use anyhow::{bail, ensure, Context, Result};
use gamecore::graph::Graph;
use gamecore::Nimber;
use itertools::Itertools;
use rules::search::Found;
use std::rc::Rc;

pub fn open(path: &str, setup: &Setup) -> Result<Rc<dyn Theory>> {
    ensure!(!path.is_empty(), "write graph:FILE, or graph:- for stdin");
    let EdgeList { names, edges } = EdgeList::read(path, setup.graph)?;
    let graph = Graph::new(names.count(), &edges)?;
    Ok(Rc::new(TokenGame {
        board: Board::new(Rc::new(names), graph),
        several: None,
    }))
}

struct TokenGame {
    board: Rc<Board>,
    /// Under misère play, the search that several tokens need.
    several: Option<Rc<dyn Theory>>,
}

impl Theory for TokenGame {
    fn position(&self, numbers: &[u64]) -> Result<Rc<dyn Position>> {
        let nodes: Vec<usize> = numbers.iter().map(|&node| node as usize).collect();
        if nodes.len() > 1 {
            if let Some(&node) = nodes
                .iter()
                .find(|&&node| self.board.values[node].is_none())
            {
                let name: String = self.board.names.name(node);
                bail!("several tokens cannot be solved on a graph with cycles, and the one on {name} can reach a cycle; give one token");
            }
            if let Some(search) = &self.several {
                return search.position(numbers);
            }
        }
        Ok(Rc::new(Tokens {
            board: self.board.clone(),
            nodes,
        }))
    }

    fn read(&self, words: &[String]) -> Result<Vec<u64>> {
        words
            .iter()
            .map(|name| Ok(self.board.names.node(name)? as u64))
            .collect()
    }

    fn names(&self) -> Result<Vec<String>> {
        bail!("the positions of a graph are nodes, not numbers")
    }

    fn value(&self, node: &[u64]) -> Result<u64> {
        let value: Option<Nimber> = self.board.values[node[0] as usize];
        Ok(value.context("the node can reach a cycle")?.0)
    }

    fn table(self: Rc<Self>, _: u64, _: &Setup) -> Result<Table> {
        let board: &Board = &self.board;
        let row = |node: usize| Node {
            name: board.names.name(node),
            grundy: board.values[node].map(|value| value.0),
            outcome: board.analysis.outcome(node),
            best_move: board.best(node).map(|after| board.names.name(after)),
        };
        Ok(Table::Nodes((0..board.names.count()).map(row).collect()))
    }

    fn is_misere(&self) -> bool {
        self.board.is_misere()
    }

    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Theory>> {
        let (normal, end) = (self.board.clone(), self.board.names.count());
        let edges_from = |node: usize| {
            normal
                .moves(node)
                .pad_using(1, |_| end)
                .map(move |after| (node, after))
        };
        let graph = Graph::new(end + 1, &(0..end).flat_map(edges_from).collect_vec()).ok()?;
        let board: Rc<Board> = Board::new(normal.names.clone(), graph);
        let rules = move |nodes: &[u64], found: &mut Found| {
            for (token, &node) in nodes.iter().enumerate().dedup_by(|a, b| a.1 == b.1) {
                found.each(normal.moves(node as usize).map(|to| {
                    let mut after: Vec<u64> = nodes.to_vec();
                    after[token] = to as u64;
                    after.sort_unstable();
                    after
                }))?;
            }
            Ok(())
        };
        Some(Rc::new(TokenGame {
            board,
            several: misere::by_search(self, rules, setup),
        }))
    }
}
