//! A script's inputs and answers, as the rows of a formula's table.

use anyhow::{ensure, Result};
use formula::{Position, Values};
use rules::{Answer, Features, Kind, Parameter, Solver, Value};

/// A value for each of a script's parameters.
pub type Input = Vec<Value>;

pub fn parameters(parameters: &[Parameter]) -> Result<Vec<formula::Parameter>> {
    let parameter = |Parameter { name, kind }: &Parameter| {
        let kind: formula::Kind = match kind {
            Kind::Number { .. } => formula::Kind::Number,
            Kind::List { .. } => formula::Kind::List,
            Kind::Piles { .. } => formula::Kind::Piles,
            Kind::Word { letters } => {
                ensure!(
                    letters.iter().all(char::is_ascii_graphic),
                    "printed code reads a word as bytes, so give `{name}` ASCII letters, digits or signs"
                );
                formula::Kind::Word
            }
        };
        let name: String = name.clone();
        Ok(formula::Parameter { name, kind })
    };
    parameters.iter().map(parameter).collect()
}

/// What the table of this game holds.
pub fn values(solver: &Solver) -> Values {
    let features: Features = solver.script().features();
    if features.has_scores || features.has_draws {
        Values::Scores
    } else if features.is_impartial() && !solver.is_misere() {
        Values::Grundy
    } else {
        Values::Outcomes
    }
}

/// `None` if a number is negative.
pub fn position(input: &[Value]) -> Option<Position> {
    let unsigned = |&number: &i64| u64::try_from(number).ok();
    let value = |value: &Value| match value {
        Value::Number(number) => unsigned(number).map(formula::Value::Number),
        Value::List(items) => {
            (items.iter().map(unsigned).collect::<Option<_>>()).map(formula::Value::List)
        }
        Value::Word(word) => Some(formula::Value::List(word.bytes().map(u64::from).collect())),
    };
    Some(Position::new(
        input.iter().map(value).collect::<Option<Vec<_>>>()?,
    ))
}

pub fn value(answer: Answer, values: Values) -> u64 {
    match (answer, values) {
        (Answer::Score(score), _) => score.cast_unsigned(),
        (Answer::Grundy(value), Values::Grundy) => value,
        (_, Values::Scores) => answer.sign().unwrap_or(0).cast_unsigned(),
        _ => u64::from(answer.sign() == Some(1)),
    }
}

/// For each parameter, its largest number and its length. Work grows with each of these.
pub fn extent(input: &[Value]) -> Vec<(i64, usize)> {
    let extent = |value: &Value| match value {
        Value::Number(number) => (*number, 0),
        Value::List(items) => (items.iter().copied().fold(0, i64::max), items.len()),
        Value::Word(word) => (0, word.len()),
    };
    input.iter().map(extent).collect()
}

/// The sum of all its numbers, items and lengths.
pub fn total(input: &[Value]) -> i64 {
    let total = |value: &Value| match value {
        Value::Number(number) => *number,
        Value::List(items) => items
            .iter()
            .copied()
            .fold(items.len() as i64, i64::saturating_add),
        Value::Word(word) => word.len() as i64,
    };
    input.iter().map(total).fold(0, i64::saturating_add)
}
