//! What a result rests on, in sentences and in JSON.

use super::rows::{self, Input};
use formula::{Formula, Kind, Parameter, Position, Question, Table};
use itertools::Itertools;
use rules::Script;
use serde_json::json;

/// A longer input is cut short in a sentence.
const LONGEST_SHOWN: usize = 200;

/// How far some positions go.
pub struct Reach {
    pub positions: usize,
    /// For each parameter, its largest number and its greatest length.
    extents: Vec<(Parameter, u64, usize)>,
}

impl Reach {
    pub fn of<'a>(
        parameters: &[Parameter],
        positions: impl Iterator<Item = &'a Position> + Clone,
    ) -> Reach {
        let extent = |(index, parameter): (usize, &Parameter)| {
            let items = positions
                .clone()
                .flat_map(|at| at.list(index))
                .filter(|_| parameter.kind != Kind::Word);
            let largest = positions
                .clone()
                .map(|at| at.number(index))
                .chain(items.copied())
                .max();
            let longest = positions.clone().map(|at| at.list(index).len()).max();
            (
                parameter.clone(),
                largest.unwrap_or(0),
                longest.unwrap_or(0),
            )
        };
        Reach {
            extents: parameters.iter().enumerate().map(extent).collect(),
            positions: positions.count(),
        }
    }

    pub fn of_table(table: &Table) -> Reach {
        Reach::of(table.parameters(), table.rows().iter().map(|row| &row.0))
    }

    pub fn largest(&self) -> u64 {
        self.extents.iter().map(|extent| extent.1).fold(0, u64::max)
    }

    /// As in "n up to 100, k up to 10^18".
    pub fn words(&self) -> String {
        let words =
            |(Parameter { name, kind }, largest, longest): &(Parameter, u64, usize)| match kind {
                Kind::Number => format!("{name} up to {}", rounded(*largest)),
                Kind::Word => format!("{name} of up to {longest} letters"),
                _ => format!(
                    "{name} of up to {longest} items up to {}",
                    rounded(*largest)
                ),
            };
        self.extents.iter().map(words).join(", ")
    }

    pub fn json(&self) -> serde_json::Value {
        let extent = |(parameter, largest, longest): &(Parameter, u64, usize)| {
            json!({
                "name": parameter.name,
                "largest": (parameter.kind != Kind::Word).then_some(largest),
                "longest": (parameter.kind != Kind::Number).then_some(longest),
            })
        };
        json!({ "positions": self.positions, "reach": self.extents.iter().map(extent).collect_vec() })
    }
}

/// A large number, rounded down to one digit.
fn rounded(number: u64) -> String {
    match number.checked_ilog10() {
        Some(digits @ 6..) => match number / 10_u64.pow(digits) {
            1 => format!("10^{digits}"),
            lead => format!("{lead}*10^{digits}"),
        },
        _ => number.to_string(),
    }
}

/// Why a formula that fits the table is not given.
pub enum Objection {
    /// The search gives another value.
    False { input: Input, truth: i64 },
    /// Its own values at the options give another.
    Inconsistent { input: Input, implied: i64 },
    /// The rules use this number, and no check came near it.
    Unreached(u64),
}

/// A bound for each number, or why there is no proof.
pub type Proof = Result<Vec<u64>, String>;

pub enum Source {
    Rules,
    BuiltIn,
    File,
}

pub struct Evidence {
    pub source: Source,
    pub table: Reach,
    /// Of the last formula that passed them.
    pub spot_checks: Option<Reach>,
    pub objections: Vec<(Formula, Objection)>,
    /// Of the formulas that stand.
    pub proofs: Vec<(Question, Proof)>,
    /// Whether the rules allow negative inputs, of which formulas say nothing.
    pub has_negatives: bool,
    pub has_draws: bool,
}

impl Evidence {
    pub fn new(table: &Table, source: Source) -> Evidence {
        Evidence {
            source,
            table: Reach::of_table(table),
            spot_checks: None,
            objections: Vec::new(),
            proofs: Vec::new(),
            has_negatives: false,
            has_draws: false,
        }
    }

    pub fn of_rules(table: &Table, script: &Script) -> Evidence {
        use rules::Kind::{List, Number, Piles};
        let is_negative = |kind: &rules::Kind| matches!(kind, Number { min, .. } | List { min, .. } | Piles { min, .. } if *min < 0);
        Evidence {
            has_negatives: script.parameters().iter().any(|x| is_negative(&x.kind)),
            has_draws: script.features().has_draws && !script.features().has_scores,
            ..Evidence::new(table, Source::Rules)
        }
    }

    pub fn proof_of(&self, formula: &Formula) -> Option<&Proof> {
        let found = self.proofs.iter().find(|proof| proof.0 == formula.question);
        found.map(|proof| &proof.1)
    }

    /// A sentence for each formula that was given up, of those that answer `question`.
    pub fn objections_to(&self, question: Question) -> Vec<String> {
        let objections = self
            .objections
            .iter()
            .filter(|objection| objection.0.question == question);
        objections
            .map(|(formula, objection)| sentence(formula, objection))
            .collect()
    }
}

fn sentence(formula: &Formula, objection: &Objection) -> String {
    let outcome = |value: i64| match formula.question {
        Question::Losing if value < 0 => "losing (P)".to_owned(),
        Question::Losing => "winning (N)".to_owned(),
        _ => format!("worth {value}"),
    };
    let place = |input: &Input| {
        let named = formula.parameters().iter().zip(input);
        let text: String = named
            .map(|(x, value)| format!("{} = {value}", x.name))
            .join(", ");
        match text.get(..LONGEST_SHOWN) {
            Some(start) => format!("{start}... (size {})", rows::total(input)),
            None => text,
        }
    };
    let reason: String = match objection {
        Objection::False { input, truth } => format!(
            "it is false at {}, which is {}",
            place(input),
            outcome(*truth)
        ),
        Objection::Inconsistent { input, implied } => format!(
            "it contradicts itself at {}, which by its values after each move would be {}",
            place(input),
            outcome(*implied)
        ),
        Objection::Unreached(constant) => {
            format!("the rules use {constant}, and no check could get that far")
        }
    };
    format!("`{formula}` fits the table, but {reason}.")
}
