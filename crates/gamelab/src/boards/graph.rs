//! Tokens on a graph. A position is the nodes that hold them.

use super::piles::sum_reason;
use super::{outcome_name, Board, Step, Steps};
use crate::graph_file::{names_on, NamedGraph};
use crate::terminal::first_few;
use anyhow::{bail, ensure, Result};
use gamecore::graph::Analysis;
use gamecore::{Game, Nimber, Outcome};
use itertools::Itertools;

/// Several tokens always have Grundy values. A single one may have only the analysis.
pub struct Tokens {
    named: NamedGraph,
    analysis: Analysis,
    values: Vec<Option<Nimber>>,
}

impl Tokens {
    pub fn new(named: NamedGraph, tokens: &[u64]) -> Result<Tokens> {
        let (analysis, values) = (named.graph.analyse(), named.graph.grundy_values());
        let board = Tokens {
            named,
            analysis,
            values,
        };
        if let Some(&token) = tokens.iter().find(|&&token| board.value(token).is_none()) {
            let name = board.name(token);
            ensure!(tokens.len() == 1, "several tokens cannot be solved on a graph with cycles, and the one on {name} can reach a cycle; give one token");
        }
        Ok(board)
    }

    fn name(&self, node: u64) -> &str {
        &self.named.names[node as usize]
    }

    fn value(&self, node: u64) -> Option<Nimber> {
        self.values[node as usize]
    }

    fn moves(&self, node: u64) -> impl Iterator<Item = u64> + '_ {
        self.named
            .graph
            .moves(node as usize)
            .map(|after| after as u64)
    }

    fn best(&self, node: u64) -> Option<u64> {
        self.analysis
            .best_move(node as usize)
            .map(|after| after as u64)
    }

    /// The first few nodes one move from `node`, each written by `show`.
    fn list_moves(&self, node: u64, show: impl Fn(u64) -> String) -> String {
        let shown = first_few(self.moves(node).map(show), 10);
        match shown.is_empty() {
            true => format!("{} has no move", self.name(node)),
            false => format!("{} has moves to {shown}", self.name(node)),
        }
    }

    fn options(&self, node: u64) -> String {
        self.list_moves(node, |after| self.name(after).to_owned())
    }

    fn describe(&self, tokens: &[u64], token: usize, to: u64) -> Step {
        let names = [self.name(tokens[token]), self.name(to)];
        let as_in_a_file = |name: &str| match names_on(name).eq([name]) {
            true => name.to_owned(),
            false => format!("\"{}\"", name.replace('"', "\"\"")),
        };
        let mut after = tokens.to_vec();
        after[token] = to;
        Step {
            words: format!("move from {} to {}", names[0], names[1]),
            typed: names.map(as_in_a_file).join(" "),
            after,
        }
    }
}

impl Board for Tokens {
    fn grundy(&self, tokens: &[u64]) -> Option<Nimber> {
        tokens.iter().map(|&token| self.value(token)).sum()
    }

    fn outcome(&self, tokens: &[u64]) -> Option<Outcome> {
        match tokens {
            &[only] => self.analysis.outcome(only as usize),
            _ => self.grundy(tokens).map(Nimber::outcome),
        }
    }

    fn reason(&self, tokens: &[u64]) -> String {
        let &[only] = tokens else {
            let part =
                |&token: &u64| Some((format!("G({})", self.name(token)), self.value(token)?.0));
            return sum_reason(tokens.iter().filter_map(part).collect());
        };
        let labelled = |after| {
            format!(
                "{} ({})",
                self.name(after),
                outcome_name(self.outcome(&[after]))
            )
        };
        let rule = match (self.outcome(tokens), self.best(only)) {
            (Some(Outcome::N), _) => "Some move leads to a P node.".to_owned(),
            (None, Some(after)) => format!(
                "No move leads to a P node, but the one to {} keeps the draw.",
                self.name(after)
            ),
            _ => "No move leads to a P node or a draw.".to_owned(),
        };
        format!("{}.\n{rule}", self.list_moves(only, labelled))
    }

    fn winning_moves<'a>(&'a self, tokens: &'a [u64]) -> Steps<'a> {
        if let &[only] = tokens {
            // The quickest win comes first: always playing another might go round a cycle.
            let wins = self
                .moves(only)
                .filter(|&after| self.outcome(&[after]) == Some(Outcome::P));
            let wins = wins.sorted_by_key(|&after| Some(after) != self.best(only));
            return Box::new(wins.map(|after| self.describe(tokens, 0, after)));
        }
        let total = self.grundy(tokens).unwrap_or_default();
        Box::new(tokens.iter().enumerate().flat_map(move |(token, &node)| {
            let target = self.value(node).map(|value| value ^ total);
            let wins = self
                .moves(node)
                .filter(move |&after| self.value(after) == target);
            wins.map(move |after| self.describe(tokens, token, after))
        }))
    }

    fn holding_move(&self, tokens: &[u64]) -> Option<Step> {
        (0..tokens.len())
            .find_map(|token| Some(self.describe(tokens, token, self.best(tokens[token])?)))
    }

    fn move_syntax(&self) -> &'static str {
        "FROM TO, the names of two nodes (with one token, TO is enough)"
    }

    fn parse_move(&self, tokens: &[u64], line: &str) -> Result<Step> {
        let nodes: Vec<usize> = names_on(line)
            .take(3)
            .map(|name| self.named.node(&name))
            .try_collect()?;
        let (from, to) = match (&nodes[..], tokens) {
            (&[to], &[only]) => (only, to as u64),
            (&[from, to], _) => (from as u64, to as u64),
            _ => bail!("type {}", self.move_syntax()),
        };
        let Some(token) = tokens.iter().position(|&node| node == from) else {
            bail!("there is no token on {}", self.name(from));
        };
        ensure!(
            self.moves(from).contains(&to),
            "there is no edge to {}; {}",
            self.name(to),
            self.options(from)
        );
        Ok(self.describe(tokens, token, to))
    }

    fn picture(&self, tokens: &[u64]) -> String {
        tokens
            .iter()
            .map(|&token| format!("the token on {}", self.options(token)))
            .join("\n")
    }

    fn summary(&self, tokens: &[u64]) -> String {
        tokens.iter().map(|&token| self.name(token)).join(" ")
    }

    fn to_json(&self, tokens: &[u64]) -> serde_json::Value {
        tokens.iter().map(|&token| self.name(token)).collect()
    }
}
