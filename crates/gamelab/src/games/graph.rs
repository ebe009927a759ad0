//! Tokens on a graph.

use crate::game::Game;
use crate::graph_file::{names_on, written, EdgeList, Names, Style};
use crate::misere;
use crate::position::{moves_to_p, outcome_name, Position, Step, Steps};
use crate::reasons;
use crate::search::Found;
use crate::setup::Setup;
use crate::table::{Node, Table};
use crate::terminal::first_few;
use anyhow::{bail, ensure, Context, Result};
use gamecore::graph::{Analysis, Graph};
use gamecore::{Game as _, Nimber, Outcome};
use itertools::Itertools;
use std::rc::Rc;

pub fn open(path: &str, setup: &Setup) -> Result<Rc<dyn Game>> {
    ensure!(!path.is_empty(), "write graph:FILE, or graph:- for stdin");
    let EdgeList { names, edges } = EdgeList::read(path, setup.first_line)?;
    let graph = Graph::new(names.count(), &edges)?;
    Ok(Rc::new(TokenGame {
        board: Board::new(Rc::new(names), graph),
        several: None,
    }))
}

/// A solved graph. Under misère play it has one more node, which has no name, and to which every
/// dead end leads.
struct Board {
    names: Rc<Names>,
    graph: Graph,
    analysis: Analysis,
    /// `None` where a cycle can be reached.
    values: Vec<Option<Nimber>>,
}

impl Board {
    fn new(names: Rc<Names>, graph: Graph) -> Rc<Board> {
        Rc::new(Board {
            names,
            analysis: graph.analyse(),
            values: graph.grundy_values(),
            graph,
        })
    }

    fn is_misere(&self) -> bool {
        self.graph.nodes() > self.names.count()
    }

    fn moves(&self, node: usize) -> impl Iterator<Item = usize> + '_ {
        self.graph
            .moves(node)
            .filter(|&after| after < self.names.count())
    }

    fn best(&self, node: usize) -> Option<usize> {
        self.analysis
            .best_move(node)
            .filter(|&after| after < self.names.count())
    }

    /// The first few nodes one move from `node`, each written by `show`.
    fn list_moves(&self, node: usize, show: impl Fn(usize) -> String) -> String {
        let (name, shown) = (
            self.names.name(node),
            first_few(self.moves(node).map(show), 10),
        );
        if shown.is_empty() {
            return format!("{name} has no move");
        }
        format!("{name} has moves to {shown}")
    }

    fn options(&self, node: usize) -> String {
        self.list_moves(node, |after| self.names.name(after))
    }
}

struct TokenGame {
    board: Rc<Board>,
    /// Under misère play, the search that several tokens need.
    several: Option<Rc<dyn Game>>,
}

impl Game for TokenGame {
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

    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Game>> {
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

/// Several tokens always have Grundy values. A single one may have only the analysis.
struct Tokens {
    board: Rc<Board>,
    nodes: Vec<usize>,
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
        format!("{}.\n{rule}", board.list_moves(only, labelled))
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
        let (board, Some(total), 2..) = (&self.board, self.grundy(), self.nodes.len()) else {
            return moves_to_p(self);
        };
        Box::new(
            self.nodes
                .iter()
                .enumerate()
                .flat_map(move |(token, &node)| {
                    let target: Option<Nimber> = board.values[node].map(|value| value ^ total);
                    let wins = board
                        .moves(node)
                        .filter(move |&after| board.values[after] == target);
                    wins.map(move |after| self.describe(token, after))
                }),
        )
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
