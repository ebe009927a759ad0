//! The table that a formula must agree with.

use crate::expr::Expr;
use crate::language::usable_names;
use crate::numbers::scramble;
use crate::period::{self, Period};
use crate::position::{Kind, Parameter, Position, MOST_PARAMETERS};
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::fmt;
use std::hash::BuildHasher;

/// The most numbers in a row of [`Table::new`].
pub const MOST_NUMBERS: usize = 3;
/// A table with fewer rows is no evidence for any formula.
pub const FEWEST_ROWS: usize = 30;
/// A table of lists starts with this many of its smallest rows.
const SMALLEST_FIRST: usize = 40;
const LARGEST_LONE: u64 = 20;

/// What a table's values mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values {
    /// Each is a Grundy value.
    Grundy,
    /// Only 0, for a losing position, differs from the rest.
    Outcomes,
    /// Each is an `i64` in two's complement.
    Scores,
}

/// Why rows make no table.
#[derive(Debug, PartialEq)]
pub enum TableError {
    /// A position has this many numbers, which is none, too many, or not one for each name.
    Numbers(usize),
    /// The rows at these two indexes give one position different values.
    Conflict(usize, usize),
}

impl fmt::Display for TableError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            TableError::Numbers(count) => write!(
                f,
                "formulas are for 1 to {MOST_PARAMETERS} numbers, lists or words, and these positions have {count}"
            ),
            TableError::Conflict(..) => write!(f, "one position has two different values"),
        }
    }
}

impl std::error::Error for TableError {}

/// Positions, each with a value.
#[derive(Clone)]
pub struct Table {
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) values: Values,
    /// Those that a search starts from come first.
    pub(crate) rows: Vec<(Position, u64)>,
    /// Rows that were added because they refute a formula.
    pub(crate) counterexamples: Vec<Position>,
    pub(crate) period: Option<Period>,
    pub(crate) constants: Vec<u64>,
}

impl Table {
    /// A table of `rows` of numbers, in any order.
    pub fn new(
        names: &[String],
        values: Values,
        rows: impl IntoIterator<Item = (Vec<u64>, u64)>,
    ) -> Result<Table, TableError> {
        let number = |name: &String| Parameter {
            name: name.clone(),
            kind: Kind::Number,
        };
        let row = |(numbers, value): (Vec<u64>, u64)| {
            let row =
                (numbers.len() == names.len()).then(|| (Position::of_numbers(&numbers), value));
            row.ok_or(TableError::Numbers(numbers.len()))
        };
        let parameters: Vec<Parameter> = names.iter().map(number).collect();
        Table::of(&parameters, values, [])?;
        let rows: Vec<(Position, u64)> = rows.into_iter().map(row).collect::<Result<_, _>>()?;
        Table::of(&parameters, values, rows)
    }

    /// A table of `rows`, in any order. Names that code could not use give way to plain ones.
    pub fn of(
        parameters: &[Parameter],
        values: Values,
        rows: impl IntoIterator<Item = (Position, u64)>,
    ) -> Result<Table, TableError> {
        if !(1..=MOST_PARAMETERS).contains(&parameters.len()) {
            return Err(TableError::Numbers(parameters.len()));
        }
        let mut seen: FxHashMap<Position, (usize, u64)> = FxHashMap::default();
        for (index, (at, value)) in rows.into_iter().enumerate() {
            let (first, known) = *seen.entry(at).or_insert((index, value));
            if known != value {
                return Err(TableError::Conflict(first, index));
            }
        }
        let names: Vec<String> = parameters.iter().map(|x| x.name.clone()).collect();
        let renamed = usable_names(&names).into_iter().zip(parameters);
        let mut table = Table {
            parameters: (renamed.map(|(name, x)| Parameter { name, kind: x.kind })).collect(),
            values,
            rows: seen.into_iter().map(|(at, x)| (at, x.1)).collect(),
            counterexamples: Vec::new(),
            period: None,
            constants: Vec::new(),
        };
        table.sort();
        Ok(table)
    }

    /// Numbers go by size. Small lists fit too many formulas, so lists of all sizes are mixed.
    fn sort(&mut self) {
        let length = |at: &Position| at.lists.iter().map(Vec::len).sum::<usize>() as u64;
        let size = |at: &Position| at.size().saturating_add(length(at));
        (self.rows).sort_by_cached_key(|(at, _)| (size(at), at.clone()));
        if self.has_lists() && self.rows.len() > SMALLEST_FIRST {
            // A large list of one value says little of how items combine, so it goes last.
            let is_lone = |at: &Position| {
                size(at) > LARGEST_LONE && at.lists.iter().all(|list| list.iter().all_equal())
            };
            self.rows[SMALLEST_FIRST..]
                .sort_by_cached_key(|(at, _)| (is_lone(at), scramble(FxBuildHasher.hash_one(at))));
        }
    }

    /// Adds rows that refute a formula.
    pub(crate) fn learn(&mut self, rows: Vec<(Position, u64)>) {
        for (at, value) in rows {
            if self.rows.iter().all(|row| row.0 != at) {
                self.counterexamples.push(at.clone());
                self.rows.push((at, value));
            }
        }
        self.sort();
    }

    /// Records a period that the caller has proved for a table of one number.
    pub fn with_proved_period(self, period: Option<Period>) -> Table {
        Table { period, ..self }
    }

    /// Records numbers that a formula is likely to need, such as those in a game's rules.
    pub fn with_constants(self, constants: Vec<u64>) -> Table {
        Table { constants, ..self }
    }

    /// The period that the caller has proved.
    pub fn proved_period(&self) -> Option<Period> {
        self.period
    }

    /// The parameters, by the names that formulas use.
    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    /// Whether any parameter is a list or a word.
    pub fn has_lists(&self) -> bool {
        self.parameters.iter().any(|x| x.kind != Kind::Number)
    }

    /// The indexes of the parameters that are numbers.
    pub(crate) fn numbers(&self) -> Vec<usize> {
        let is_number = |index: &usize| self.parameters[*index].kind == Kind::Number;
        (0..self.parameters.len()).filter(is_number).collect()
    }

    /// What the values mean.
    pub fn values(&self) -> Values {
        self.values
    }

    /// Each position once, with its value. The smallest come first.
    pub fn rows(&self) -> &[(Position, u64)] {
        &self.rows
    }

    /// Two sequences that repeat are equal once they agree over a common period. So `expr`, which
    /// agrees with the rows, is proved if it repeats and the rows cover such a period.
    pub(crate) fn proves(&self, expr: &Expr) -> bool {
        let common = || period::common_period(self.period?, period::period(expr)?);
        self.parameters.len() == 1
            && common().is_some_and(|Period { start, length }| {
                let first: u64 = self.rows.first().map_or(0, |(at, _)| at.number(0));
                let row = self
                    .rows
                    .get((start.saturating_sub(first) + length) as usize - 1);
                row.is_some_and(|(at, _)| at.number(0) == start.max(first) + length - 1)
            })
    }
}
