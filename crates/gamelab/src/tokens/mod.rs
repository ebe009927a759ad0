//! Tokens on a graph, in words.

mod board;

pub use board::Board;

use crate::graph_file::{names_on, written, Names, Style};
use crate::position::{moves_to_p, outcome_name, Position, Step, Steps};
use crate::reasons;
use crate::terminal::sentence;
use anyhow::{bail, ensure, Result};
use gamecore::{sum, Nimber, Outcome};
use itertools::Itertools;
use std::rc::Rc;

/// Several tokens always have Grundy values. A single one may have only the analysis.
pub struct Tokens {
    pub board: Rc<Board>,
    pub nodes: Vec<usize>,
}

impl Tokens {
    fn describe(&self, token: usize, to: usize) -> Step {
        let [from, name] = [self.nodes[token], to].map(|node| self.board.names.name(node));
        let mut nodes: Vec<usize> = self.nodes.clone();
        nodes[token] = to;
        Step {
            words: format!("move from {from} to {name}"),
            typed: format!("{} {}", written(&from), written(&name)),
            after: Rc::new(Tokens {
                board: self.board.clone(),
                nodes,
            }),
        }
    }

    fn names(&self) -> impl Iterator<Item = String> + '_ {
        self.nodes.iter().map(|&node| self.board.names.name(node))
    }

    /// The nodes that a player has typed, in any of the ways that a file can have them.
    fn read(&self, line: &str) -> Result<Vec<usize>> {
        let names: &Names = &self.board.names;
        let words: Result<Vec<usize>> = names_on(line).map(|name| names.node(&name)).collect();
        let otherwise = || {
            let path = Style::Cells
                .path(line)
                .unwrap_or_else(|_| vec![line.into()]);
            path.iter()
                .map(|name| names.find(name))
                .collect::<Option<Vec<usize>>>()
        };
        words.or_else(|error| otherwise().ok_or(error))
    }
}

impl Position for Tokens {
    fn numbers(&self) -> Vec<u64> {
        self.nodes
            .iter()
            .map(|&node| node as u64)
            .sorted()
            .collect()
    }

    fn grundy(&self) -> Option<Nimber> {
        let total: Option<Nimber> = self.nodes.iter().map(|&node| self.board.values[node]).sum();
        total.filter(|_| !self.board.is_misere())
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.nodes[..] {
            [only] => self.board.analysis.outcome(only),
            _ => self.grundy().map(Nimber::outcome),
        }
    }

    fn reason(&self) -> String {
        let board: &Board = &self.board;
        let [only] = self.nodes[..] else {
            let labels = self.names().map(|name| format!("G({name})"));
            let values = self
                .nodes
                .iter()
                .filter_map(|&node| Some(board.values[node]?.0));
            return reasons::sum(labels.zip(values).collect());
        };
        let labelled = |after: usize| {
            format!(
                "{} ({})",
                board.names.name(after),
                outcome_name(board.analysis.outcome(after))
            )
        };
        let rule: String = match (self.outcome(), board.best(only)) {
            (Some(Outcome::N), None) => {
                "The other player made the last move, which loses.".to_owned()
            }
            (Some(Outcome::N), Some(_)) => "Some move leads to a P node.".to_owned(),
            (None, Some(after)) => format!(
                "No move leads to a P node, but the one to {} keeps the draw.",
                board.names.name(after)
            ),
            _ => "No move leads to a P node or a draw.".to_owned(),
        };
        format!("{}\n{rule}", sentence(board.list_moves(only, labelled)))
    }

    fn moves(&self) -> Steps<'_> {
        // The best move comes first: always playing another win might go round a cycle.
        let moves_of = move |token: usize| {
            let node: usize = self.nodes[token];
            let best: Option<usize> = self.board.best(node).filter(|_| self.nodes.len() == 1);
            let others = self
                .board
                .moves(node)
                .filter(move |&after| Some(after) != best);
            best.into_iter()
                .chain(others)
                .map(move |after| self.describe(token, after))
        };
        Box::new((0..self.nodes.len()).flat_map(moves_of))
    }

    fn winning_moves(&self) -> Steps<'_> {
        if self.nodes.len() == 1 {
            return moves_to_p(self);
        }
        let board: &Board = &self.board;
        let values = self.nodes.iter().filter_map(|&node| board.values[node]);
        let wins = sum::moves_to(values, Nimber(0), move |token, value| {
            let options = board.moves(self.nodes[token]);
            options.filter(move |&after| board.values[after] == Some(value))
        });
        Box::new(wins.map(|(token, after)| self.describe(token, after)))
    }

    fn holding_move(&self) -> Option<Step> {
        let best =
            |(token, &node): (usize, &usize)| Some(self.describe(token, self.board.best(node)?));
        self.nodes.iter().enumerate().find_map(best)
    }

    fn move_syntax(&self) -> &'static str {
        "FROM TO, the names of two nodes (with one token, TO is enough)"
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let (from, to) = match (&self.read(line)?[..], &self.nodes[..]) {
            (&[to], &[from]) | (&[from, to], _) => (from, to),
            _ => bail!("type {}", self.move_syntax()),
        };
        let board: &Board = &self.board;
        let Some(token) = self.nodes.iter().position(|&node| node == from) else {
            bail!("there is no token on {}", board.names.name(from));
        };
        ensure!(
            board.moves(from).contains(&to),
            "there is no edge to {}; {}",
            board.names.name(to),
            board.options(from)
        );
        Ok(self.describe(token, to))
    }

    fn picture(&self) -> String {
        let line = |&node: &usize| format!("the token on {}", self.board.options(node));
        self.nodes.iter().map(line).join("\n")
    }

    fn summary(&self) -> String {
        self.names().join(" ")
    }

    fn to_json(&self) -> serde_json::Value {
        self.names().collect()
    }
}
