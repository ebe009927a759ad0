//! A position of a scripted game: one part at first, and more after a split.

use super::typing::{self, Typed, NOTHING};
use crate::position::{moves_to_p, Position, Step, Steps};
use crate::reasons::{self, Labelled, MOST_OPTIONS_SHOWN, MOST_PARTS_WORKED};
use crate::terminal::{first_few, sentence};
use crate::values::{assignments, value_json};
use anyhow::{anyhow, bail, Result};
use gamecore::{Nimber, Outcome};
use itertools::Itertools;
use rules::{Answer, Kind, Move, Options, Position as Part, Script, Solver, Value};
use std::rc::Rc;

const SOLVED: &str = "every position that can follow is solved";

pub struct Parts {
    pub solver: Rc<Solver>,
    pub parts: Vec<Part>,
    /// The score so far.
    pub gained: i64,
}

/// As in `3 4 + 1 2`.
fn show(parts: &[Part]) -> String {
    if parts.is_empty() {
        return NOTHING.to_owned();
    }
    parts
        .iter()
        .map(|part| part.values.iter().join(" "))
        .join(" + ")
}

fn are(parts: &[Part], typed: &Typed) -> bool {
    parts.iter().map(|part| &part.values).sorted().eq(typed)
}

impl Parts {
    fn script(&self) -> &Script {
        self.solver.script()
    }

    fn answer(&self, parts: &[Part]) -> Answer {
        self.solver.answer_at(parts).expect(SOLVED)
    }

    /// As in `n = 3, k = 4`.
    fn with_names(&self, part: &Part) -> String {
        assignments(self.script().position_names(), &part.values)
    }

    /// Who is to move, where that matters.
    fn mover(&self) -> Option<&'static str> {
        let name = || {
            if self.parts[0].is_first {
                "First"
            } else {
                "Second"
            }
        };
        self.script().features().has_sides.then(name)
    }

    fn labelled(&self, parts: &[Part]) -> Labelled {
        let label = |part: &Part| format!("G({})", part.values.iter().join(", "));
        let value: u64 = match self.answer(parts) {
            Answer::Grundy(value) => value,
            _ => 0,
        };
        match parts {
            [] => (format!("G({NOTHING})"), value),
            _ => (parts.iter().map(label).join(" xor "), value),
        }
    }

    /// The different moves in `part`. Of those that differ only in their gain, the best comes first.
    fn options(&self, part: &Part) -> Vec<Move> {
        let Options::Moves(mut moves) = self.solver.options(part).expect(SOLVED) else {
            return Vec::new();
        };
        moves.sort_by_key(|each| if part.is_first { !each.gain } else { each.gain });
        moves
            .into_iter()
            .unique_by(|each| each.parts.iter().cloned().sorted().collect_vec())
            .collect()
    }

    /// The places of the parts, of equal ones only the first.
    fn places(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.parts.len()).unique_by(|&at| &self.parts[at])
    }

    fn describe(&self, at: usize, Move { gain, parts: left }: &Move) -> Step {
        let (from, to) = (show(&self.parts[at..=at]), show(left));
        let points: String = if *gain == 0 {
            String::new()
        } else {
            format!(" for {gain:+}")
        };
        Step {
            words: format!("move from {from} to {to}{points}"),
            typed: if self.parts.len() == 1 {
                to
            } else {
                format!("{from} -> {to}")
            },
            after: Rc::new(Parts {
                solver: self.solver.clone(),
                parts: [&self.parts[..at], left, &self.parts[at + 1..]].concat(),
                gained: self.gained.saturating_add(*gain),
            }),
        }
    }

    fn some_moves(&self, part: &Part) -> String {
        let shown = self
            .options(part)
            .into_iter()
            .map(|each| format!("`{}`", show(&each.parts)));
        match first_few(shown, MOST_OPTIONS_SHOWN) {
            none if none.is_empty() => "has no move".to_owned(),
            shown => format!("has moves to {shown}"),
        }
    }

    /// The move in `part` that leaves the parts `typed`. Those that have no move may be left out,
    /// and piles may come in any order.
    fn option_typed(&self, part: &Part, typed: &Typed) -> Option<Move> {
        let has_piles: bool = self
            .script()
            .parameters()
            .iter()
            .any(|each| matches!(each.kind, Kind::Piles { .. }));
        let (options, sorted) = (self.options(part), typing::with_sorted_lists(typed));
        let in_full = options.iter().find(|each| are(&each.parts, typed));
        let reordered = || {
            options
                .iter()
                .find(|each| has_piles && are(&each.parts, &sorted))
        };
        let shortened = || {
            options
                .iter()
                .find(|each| !typed.is_empty() && are(&self.in_play(&each.parts), typed))
        };
        in_full.or_else(reordered).or_else(shortened).cloned()
    }

    /// Those of `parts` that still have a move.
    fn in_play(&self, parts: &[Part]) -> Vec<Part> {
        parts
            .iter()
            .filter(|part| !self.options(part).is_empty())
            .cloned()
            .collect()
    }

    fn by_grundy_values(&self) -> String {
        let worked = |at: usize| {
            let options = self
                .options(&self.parts[at])
                .into_iter()
                .map(|each| self.labelled(&each.parts));
            reasons::mex(
                &self.with_names(&self.parts[at]),
                options,
                |option| option.0.clone(),
                |option| option.1,
            )
        };
        let parts = self.parts.chunks(1).map(|part| self.labelled(part));
        format!(
            "G is the least value that no move from a position leads to.\n{}\n{}",
            self.places().take(MOST_PARTS_WORKED).map(worked).join("\n"),
            reasons::sum(parts.collect())
        )
    }

    fn by_scores(&self) -> String {
        let labelled = |Step { after, .. }: Step| {
            format!("{} ({})", after.summary(), after.score().unwrap_or(0))
        };
        let shown: String = first_few(self.moves().map(labelled), MOST_OPTIONS_SHOWN);
        let wish: &str = if self.parts[0].is_first {
            "First takes the highest"
        } else {
            "Second takes the lowest"
        };
        format!(
            "{}\n{wish} final score.",
            sentence(format!("The moves lead to {shown}"))
        )
    }
}

impl Position for Parts {
    fn numbers(&self) -> Vec<u64> {
        let number = |value: &Value| match value {
            Value::Number(number) => Some(number.cast_unsigned()),
            _ => None,
        };
        self.parts
            .iter()
            .flat_map(|part| &part.values)
            .filter_map(number)
            .collect()
    }

    fn grundy(&self) -> Option<Nimber> {
        match self.answer(&self.parts) {
            Answer::Grundy(value) => Some(Nimber(value)),
            _ => None,
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        match self.answer(&self.parts).sign()? {
            1 => Some(Outcome::N),
            -1 => Some(Outcome::P),
            _ => None,
        }
    }

    fn score(&self) -> Option<i64> {
        match self.answer(&self.parts) {
            Answer::Score(rest) => Some(self.gained.saturating_add(rest)),
            _ => None,
        }
    }

    fn reason(&self) -> String {
        let mover: String = self
            .mover()
            .map_or_else(String::new, |name| format!("{name} is to move.\n"));
        let is_ended = |part: &Part| matches!(self.solver.options(part), Ok(Options::End(_)));
        let reason: String = match self.answer(&self.parts) {
            _ if self.solver.is_misere() => reasons::misere(self),
            _ if self.parts.is_empty() => "Nothing is left, so there is no move.".to_owned(),
            Answer::Grundy(_) => self.by_grundy_values(),
            _ if is_ended(&self.parts[0]) => return "The rules end the game here.".to_owned(),
            _ if self.moves().next().is_none() => "There is no move.".to_owned(),
            Answer::Score(_) => self.by_scores(),
            _ => reasons::by_options(self),
        };
        format!("{mover}{reason}")
    }

    fn moves(&self) -> Steps<'_> {
        let moves_at = move |at: usize| {
            let options = self.options(&self.parts[at]).into_iter();
            options.map(move |each| self.describe(at, &each))
        };
        Box::new(self.places().flat_map(moves_at))
    }

    fn winning_moves(&self) -> Steps<'_> {
        match self.score() {
            None => moves_to_p(self),
            best => Box::new(self.moves().filter(move |step| step.after.score() == best)),
        }
    }

    fn holding_move(&self) -> Option<Step> {
        let draw: Option<Step> = self.moves().find(|step| step.after.outcome().is_none());
        draw.or_else(|| self.moves().next())
    }

    fn move_syntax(&self) -> &'static str {
        typing::syntax(self.script())
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let syntax: &str = self.move_syntax();
        let read = |text: &str| {
            typing::read(self.script(), text).map_err(|why| anyhow!("{why}; type {syntax}"))
        };
        let (from, to): (Option<Typed>, Typed) = match line.split_once("->") {
            Some((from, to)) => (Some(read(from)?), read(to)?),
            None => (None, read(line)?),
        };
        let is_meant = |&at: &usize| {
            from.as_ref()
                .is_none_or(|from| are(&self.parts[at..=at], from))
        };
        let places: Vec<usize> = self.places().filter(is_meant).collect();
        let move_at =
            |&at: &usize| Some(self.describe(at, &self.option_typed(&self.parts[at], &to)?));
        match (places.iter().filter_map(move_at).at_most_one(), &places[..]) {
            (Ok(Some(step)), _) => Ok(step),
            (Ok(None), []) => bail!("there is no such part; the position is {}", self.summary()),
            (Ok(None), &[at]) => {
                let from: String = show(&self.parts[at..=at]);
                bail!(
                    "the rules do not allow that; {from} {}",
                    self.some_moves(&self.parts[at])
                )
            }
            (Ok(None), _) => bail!("no part has that move; type {syntax}"),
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
        let in_play: Vec<Part> = self.in_play(&self.parts);
        if in_play.is_empty() {
            return self.summary();
        }
        let score: String = self
            .score()
            .map_or_else(String::new, |_| format!(", at a score of {}", self.gained));
        let mover = self
            .mover()
            .map(|name| format!("{name} is to move{score}."));
        let line = |part: &Part| format!("{} {}", self.with_names(part), self.some_moves(part));
        mover.into_iter().chain(in_play.iter().map(line)).join("\n")
    }

    fn summary(&self) -> String {
        show(&self.parts)
    }

    /// The values in a row, or an array for each part where they would run together.
    fn to_json(&self) -> serde_json::Value {
        let parts = self
            .parts
            .iter()
            .map(|part| part.values.iter().map(value_json).collect_vec());
        if self.parts.len() == 1 || self.script().position_names().len() == 1 {
            return parts.flatten().collect();
        }
        parts.collect()
    }
}
