//! Tests a formula at one input, without a table.
//!
//! A true formula gives at each position what the rules make of its own values at the options:
//! their mex, a win if one is lost, or the best score. Where an option is no input, as when the
//! other side is to move, the rules are followed further.

use super::rows::{self, Input};
use super::starts;
use anyhow::{Context, Result};
use formula::{Formula, Question};
use rules::{Answer, Budget, Move, Options, Position, Script, Solver, Value};
use std::collections::{HashMap, HashSet};

/// Past this many moves without an input, the search takes over.
const DEEPEST: usize = 2;
/// What it takes to make an option into an input, beside the formula's own work.
const STEPS_PER_OPTION: u64 = 8;

/// What to make of an option that is not a valid input, such as a list with an emptied pile.
#[derive(Clone, Copy, PartialEq)]
pub enum Stretch {
    /// Ask the formula, without the items that are too small.
    Trimmed,
    /// Ask the formula all the same.
    Whole,
    /// Follow the rules.
    None,
}

/// A formula, and how far past the valid inputs it is trusted.
#[derive(Clone)]
pub struct Claim {
    pub formula: Formula,
    pub stretch: Stretch,
}

/// Each value is a Grundy value, a score for First, or 1, 0 or -1 for the player to move.
pub struct Look {
    /// `None` where the formula is undefined.
    pub claimed: Option<i64>,
    pub implied: i64,
    /// A valid input that a best move leads to.
    pub next: Option<Input>,
}

impl Look {
    pub fn agrees(&self) -> bool {
        self.claimed == Some(self.implied)
    }
}

pub struct LookAhead<'a> {
    pub solver: &'a Solver,
    pub budget: &'a Budget,
    pub claim: &'a Claim,
    /// Values the parts of a split, for a claim about who wins.
    pub grundy: Option<&'a Claim>,
}

struct Walk<'a> {
    of: &'a LookAhead<'a>,
    steps_per_option: u64,
    known: HashMap<Position, i64>,
}

impl LookAhead<'_> {
    /// The moves from `input` may take `steps`, and the rest of the work ten times as many.
    pub fn at(&self, input: &[Value], steps: u64) -> Result<Look> {
        let script: &Script = self.solver.script();
        let at: formula::Position = rows::position(input).context("a number is negative")?;
        let mut walk = Walk {
            of: self,
            steps_per_option: STEPS_PER_OPTION + self.claim.formula.effort(&at),
            known: HashMap::new(),
        };
        self.budget.allow(steps);
        let start: Position = script.start(input)?;
        let options: Options = script.options(&start)?;
        self.budget.allow(steps.saturating_mul(10));
        self.budget.spend(walk.steps_per_option)?;
        let (implied, best): (i64, Option<Move>) = walk.value_of(&start, options, 0)?;
        let next = best.and_then(|best| starts::input_for(script, best.parts.first()?));
        Ok(Look {
            claimed: self.claim.value(&at),
            implied,
            next: next.map(|next| starts::trimmed(script, next)),
        })
    }
}

impl Claim {
    fn value(&self, at: &formula::Position) -> Option<i64> {
        let value: i64 = self.formula.value(at)?.cast_signed();
        Some(if self.formula.question == Question::Losing {
            1 - 2 * value
        } else {
            value
        })
    }

    pub fn value_for(&self, input: &[Value]) -> Option<i64> {
        self.value(&rows::position(input)?)
    }

    /// Its value at `position`, if it speaks of that.
    fn value_at(&self, script: &Script, position: &Position) -> Option<i64> {
        let input: Input = starts::input_for(script, position)?;
        let input: Input = match self.stretch {
            Stretch::Trimmed => starts::trimmed(script, input),
            Stretch::Whole => input,
            Stretch::None => script.is_valid(&input).ok()?.then_some(input)?,
        };
        self.value_for(&input)
    }

    /// `answer`, as this claim would give it.
    pub fn worth(&self, answer: Answer) -> i64 {
        match answer {
            Answer::Score(score) => score,
            Answer::Grundy(value) if self.formula.question == Question::Grundy => {
                value.cast_signed()
            }
            _ => answer.sign().unwrap_or(0),
        }
    }
}

impl Walk<'_> {
    /// The value of `position` by its `options`, and a best move.
    fn value_of(
        &mut self,
        position: &Position,
        options: Options,
        depth: usize,
    ) -> Result<(i64, Option<Move>)> {
        let moves: Vec<Move> = match options {
            Options::End(answer) => return Ok((self.of.claim.worth(answer), None)),
            Options::Moves(moves) => moves,
        };
        if self.of.claim.formula.question == Question::Grundy {
            return self.mex(moves, depth);
        }
        let has_scores: bool = self.of.solver.script().features().has_scores;
        let side: i64 = if has_scores && !position.is_first {
            -1
        } else {
            1
        };
        let mut best: Option<(i64, Move)> = None;
        for choice in moves {
            let after: i64 = match &choice.parts[..] {
                [option] => self.value(option, depth)?,
                parts => self.outcome_of_sum(parts)?,
            };
            let value: i64 = if has_scores {
                choice.gain.saturating_add(after)
            } else {
                -after
            };
            if best
                .as_ref()
                .is_none_or(|best| value.cmp(&best.0) as i64 == side)
            {
                best = Some((value, choice));
            }
            if !has_scores && value == 1 {
                break;
            }
        }
        Ok(match best {
            Some((value, choice)) => (value, Some(choice)),
            None if has_scores => (0, None),
            None => (if self.of.solver.is_misere() { 1 } else { -1 }, None),
        })
    }

    fn mex(&mut self, moves: Vec<Move>, depth: usize) -> Result<(i64, Option<Move>)> {
        let (mut values, mut best): (HashSet<i64>, Option<Move>) = (HashSet::new(), None);
        for choice in moves {
            let mut sum: i64 = 0;
            for part in &choice.parts {
                sum ^= self.value(part, depth)?;
            }
            if values.insert(sum) && sum == 0 {
                best = Some(choice);
            }
        }
        Ok((
            (0..).find(|value| !values.contains(value)).unwrap_or(0),
            best,
        ))
    }

    fn outcome_of_sum(&mut self, parts: &[Position]) -> Result<i64> {
        let LookAhead {
            solver,
            budget,
            claim,
            grundy,
        } = *self.of;
        budget.spend(self.steps_per_option * parts.len() as u64)?;
        let value = |part: &Position| grundy?.value_at(solver.script(), part);
        match parts
            .iter()
            .try_fold(0, |sum, part| Some(sum ^ value(part)?))
        {
            Some(sum) if grundy.is_some() => Ok(if sum == 0 { -1 } else { 1 }),
            _ => Ok(claim.worth(solver.answer_at(parts)?)),
        }
    }

    fn value(&mut self, option: &Position, depth: usize) -> Result<i64> {
        let LookAhead {
            solver,
            budget,
            claim,
            ..
        } = *self.of;
        budget.spend(self.steps_per_option)?;
        let known = claim.value_at(solver.script(), option);
        if let Some(value) = known.or_else(|| self.known.get(option).copied()) {
            return Ok(value);
        }
        // Where `start` hides the inputs, they seldom come back, and the search has the better memory.
        let is_hidden: bool =
            option.is_first && starts::input_for(solver.script(), option).is_none();
        let value: i64 = if depth == DEEPEST || is_hidden {
            claim.worth(solver.answer_at(std::slice::from_ref(option))?)
        } else {
            self.value_of(option, solver.script().options(option)?, depth + 1)?
                .0
        };
        self.known.insert(option.clone(), value);
        Ok(value)
    }
}
