//! A position of a scripted game: one part at first, and more after a split.

use super::{signed, Script};
use crate::numbers::words;
use crate::position::{Position, Step, Steps};
use crate::reasons::{self, Labelled, MOST_OPTIONS_SHOWN, MOST_PARTS_WORKED};
use crate::search::Search;
use crate::terminal::{first_few, quote};
use anyhow::{anyhow, bail, Result};
use gamecore::Nimber;
use itertools::Itertools;
use serde_json::Value;
use std::rc::Rc;

const SYNTAX: &str = "the numbers that your move leaves, with + between the parts of a split \
    (with several parts, start with the part that you move in, as in `7 -> 2 + 3`)";
/// How a move that leaves no part at all is written.
const NOTHING: &str = "nothing";

pub struct Parts {
    pub script: Rc<Script>,
    pub search: Rc<Search>,
    /// The parts, as the search numbers them.
    pub parts: Vec<u64>,
}

impl Parts {
    fn integers(&self, part: u64) -> Vec<i64> {
        signed(&self.search.position_at(part)).collect()
    }

    /// As in `3 4 + 1 2`.
    fn show(&self, parts: &[u64]) -> String {
        if parts.is_empty() {
            return NOTHING.to_owned();
        }
        let show = |&part: &u64| self.integers(part).iter().join(" ");
        parts.iter().map(show).join(" + ")
    }

    /// As in `n = 3, k = 4`.
    fn with_names(&self, part: u64) -> String {
        let pairs = self.script.position_names.iter().zip(self.integers(part));
        pairs
            .map(|(name, number)| format!("{name} = {number}"))
            .join(", ")
    }

    fn labelled(&self, parts: &[u64]) -> Labelled {
        let label = |&part: &u64| format!("G({})", self.integers(part).iter().join(", "));
        let value: Nimber = parts
            .iter()
            .map(|&part| Nimber(self.search.value_at(part)))
            .sum();
        match parts {
            [] => (format!("G({NOTHING})"), value.0),
            _ => (parts.iter().map(label).join(" xor "), value.0),
        }
    }

    /// What each different move leaves of `part`.
    fn options(&self, part: u64) -> impl Iterator<Item = Vec<u64>> {
        let mut options: Vec<Vec<u64>> = Vec::new();
        let keep = |left: &[u64]| {
            options.push(left.to_vec());
            Ok(())
        };
        self.search
            .each_move_at(part, keep)
            .expect("keeping cannot fail");
        options
            .into_iter()
            .unique_by(|left| left.iter().copied().sorted().collect_vec())
    }

    /// The places of the parts, of equal ones only the first.
    fn places(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.parts.len()).unique_by(|&at| self.parts[at])
    }

    fn describe(&self, at: usize, left: &[u64]) -> Step {
        let (from, to) = (self.show(&self.parts[at..=at]), self.show(left));
        let parts: Vec<u64> = [&self.parts[..at], left, &self.parts[at + 1..]].concat();
        Step {
            words: format!("move from {from} to {to}"),
            typed: if self.parts.len() == 1 {
                to
            } else {
                format!("{from} -> {to}")
            },
            after: Rc::new(Parts {
                script: self.script.clone(),
                search: self.search.clone(),
                parts,
            }),
        }
    }

    fn some_moves(&self, part: u64) -> String {
        let shown = self
            .options(part)
            .map(|left| format!("`{}`", self.show(&left)));
        let shown: String = first_few(shown, MOST_OPTIONS_SHOWN);
        if shown.is_empty() {
            return "has no move".to_owned();
        }
        format!("has moves to {shown}")
    }

    /// The parts that a player has typed, in order.
    fn read(&self, text: &str) -> Result<Vec<Vec<i64>>> {
        let text: String = text.replace(['+', '(', ')', '[', ']'], " ");
        let integer = |word: &str| {
            word.parse()
                .map_err(|_| anyhow!("{} is not an integer; type {SYNTAX}", quote(word)))
        };
        let typed = words(&text).filter(|word| !word.eq_ignore_ascii_case(NOTHING));
        let numbers: Vec<i64> = typed.map(integer).try_collect()?;
        let parts = numbers.chunks(self.script.position_names.len());
        Ok(parts.map(<[i64]>::to_vec).sorted().collect())
    }

    fn are(&self, parts: &[u64], typed: &[Vec<i64>]) -> bool {
        parts
            .iter()
            .map(|&part| self.integers(part))
            .sorted()
            .collect_vec()
            == typed
    }

    /// The move in `part` that leaves the parts `typed`. Those that have no move may be left out.
    fn option_typed(&self, part: u64, typed: &[Vec<i64>]) -> Option<Vec<u64>> {
        let is_shortened =
            |left: &Vec<u64>| !typed.is_empty() && self.are(&self.in_play(left), typed);
        let in_full = self.options(part).find(|left| self.are(left, typed));
        in_full.or_else(|| self.options(part).find(is_shortened))
    }

    /// Those of `parts` that still have a move.
    fn in_play(&self, parts: &[u64]) -> Vec<u64> {
        let parts = parts.iter().copied();
        parts
            .filter(|&part| self.search.has_moves_at(part))
            .collect()
    }
}

impl Position for Parts {
    fn numbers(&self) -> Vec<u64> {
        self.parts
            .iter()
            .flat_map(|&part| self.search.position_at(part))
            .collect()
    }

    fn key(&self) -> Vec<u64> {
        self.in_play(&self.parts).into_iter().sorted().collect()
    }

    fn grundy(&self) -> Option<Nimber> {
        Some(Nimber(self.labelled(&self.parts).1))
    }

    fn reason(&self) -> String {
        if self.parts.is_empty() {
            return "Nothing is left, so there is no move.".to_owned();
        }
        let worked = |at: usize| {
            let part: u64 = self.parts[at];
            let options = self.options(part).map(|left| self.labelled(&left));
            reasons::mex(
                &self.with_names(part),
                options,
                |option| option.0.clone(),
                |option| option.1,
            )
        };
        format!(
            "G is the least value that no move from a position leads to.\n{}\n{}",
            self.places().take(MOST_PARTS_WORKED).map(worked).join("\n"),
            reasons::sum(
                self.parts
                    .iter()
                    .map(|&part| self.labelled(&[part]))
                    .collect()
            )
        )
    }

    fn moves(&self) -> Steps<'_> {
        let moves_at = move |at: usize| {
            self.options(self.parts[at])
                .map(move |left| self.describe(at, &left))
        };
        Box::new(self.places().flat_map(moves_at))
    }

    fn move_syntax(&self) -> &'static str {
        SYNTAX
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let (from, to) = match line.split_once("->") {
            Some((from, to)) => (Some(self.read(from)?), self.read(to)?),
            None => (None, self.read(line)?),
        };
        let is_meant = |&at: &usize| {
            from.as_ref()
                .is_none_or(|from| self.are(&self.parts[at..=at], from))
        };
        let places: Vec<usize> = self.places().filter(is_meant).collect();
        let move_at = |&at: &usize| {
            let left: Vec<u64> = self.option_typed(self.parts[at], &to)?;
            Some(self.describe(at, &left))
        };
        match (places.iter().filter_map(move_at).at_most_one(), &places[..]) {
            (Ok(Some(step)), _) => Ok(step),
            (Ok(None), []) => bail!("there is no such part; the position is {}", self.summary()),
            (Ok(None), &[at]) => {
                let from: String = self.show(&self.parts[at..=at]);
                bail!(
                    "the rules do not allow that; {from} {}",
                    self.some_moves(self.parts[at])
                )
            }
            (Ok(None), _) => bail!("no part has that move; type {SYNTAX}"),
            (Err(steps), _) => {
                let typed = steps.map(|step| format!("`{}`", step.typed));
                bail!(
                    "several parts have that move; type one of {}",
                    first_few(typed, MOST_OPTIONS_SHOWN)
                )
            }
        }
    }

    fn picture(&self) -> String {
        let in_play: Vec<u64> = self.in_play(&self.parts);
        if in_play.is_empty() {
            return self.summary();
        }
        let line = |&part: &u64| format!("{} {}", self.with_names(part), self.some_moves(part));
        in_play.iter().map(line).join("\n")
    }

    fn summary(&self) -> String {
        self.show(&self.parts)
    }

    /// The numbers in a row, or an array for each part where they would run together.
    fn to_json(&self) -> Value {
        let parts = self.parts.iter().map(|&part| self.integers(part));
        if self.parts.len() == 1 || self.script.position_names.len() == 1 {
            return parts.flatten().collect();
        }
        parts.collect()
    }
}
