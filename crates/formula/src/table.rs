//! The table that a formula must agree with.

use crate::bounds;
use crate::expr::Expr;
use std::collections::HashMap;
use std::fmt;

/// The most numbers in a position.
pub const MOST_NUMBERS: usize = 3;
/// A table with fewer rows is no evidence for any formula.
pub const FEWEST_ROWS: usize = 30;

/// A position's numbers, padded with zeros.
pub type Position = [u64; MOST_NUMBERS];

pub fn position(numbers: &[u64]) -> Position {
    std::array::from_fn(|index| numbers.get(index).copied().unwrap_or(0))
}

/// The largest of a position's numbers.
pub fn size(position: Position) -> u64 {
    position.into_iter().fold(0, u64::max)
}

/// What a table's values mean.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Values {
    /// Each is a Grundy value.
    Grundy,
    /// Only 0, for a losing position, differs from the rest.
    Outcomes,
}

/// From `start` on, values repeat every `length` positions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    /// The first position that repeats.
    pub start: u64,
    /// At least 1.
    pub length: u64,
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
                "formulas are for positions of 1 to {MOST_NUMBERS} numbers, and these have {count}"
            ),
            TableError::Conflict(..) => write!(f, "one position has two different values"),
        }
    }
}

impl std::error::Error for TableError {}

/// Positions of one to three numbers, each with a value.
pub struct Table {
    pub(crate) names: Vec<String>,
    pub(crate) values: Values,
    /// In order of size.
    pub(crate) rows: Vec<(Position, u64)>,
    pub(crate) period: Option<Period>,
}

impl Table {
    /// A table of `rows`, in any order. Names that code could not use give way to plain ones.
    pub fn new(
        names: &[String],
        values: Values,
        rows: impl IntoIterator<Item = (Vec<u64>, u64)>,
    ) -> Result<Table, TableError> {
        if !(1..=MOST_NUMBERS).contains(&names.len()) {
            return Err(TableError::Numbers(names.len()));
        }
        let mut seen: HashMap<Position, (usize, u64)> = HashMap::new();
        for (index, (numbers, value)) in rows.into_iter().enumerate() {
            if numbers.len() != names.len() {
                return Err(TableError::Numbers(numbers.len()));
            }
            let (first, known) = *seen.entry(position(&numbers)).or_insert((index, value));
            if known != value {
                return Err(TableError::Conflict(first, index));
            }
        }
        let mut rows: Vec<(Position, u64)> = seen.into_iter().map(|(at, x)| (at, x.1)).collect();
        rows.sort_unstable_by_key(|&(at, _)| (size(at), at));
        Ok(Table {
            names: crate::print::usable_names(names),
            values,
            rows,
            period: None,
        })
    }

    /// Records a period that the caller has proved for a table of one number.
    pub fn with_proved_period(self, period: Option<Period>) -> Table {
        Table { period, ..self }
    }

    /// The period that the caller has proved.
    pub fn proved_period(&self) -> Option<Period> {
        self.period
    }

    /// The names that formulas use.
    pub fn names(&self) -> &[String] {
        &self.names
    }

    /// What the values mean.
    pub fn values(&self) -> Values {
        self.values
    }

    /// How many different positions there are.
    pub fn positions(&self) -> usize {
        self.rows.len()
    }

    /// The largest number in any position.
    pub fn largest(&self) -> u64 {
        self.rows.last().map_or(0, |&(at, _)| size(at))
    }

    /// The losing positions, smallest first.
    pub fn zeros(&self) -> impl Iterator<Item = &[u64]> {
        let zeros = self.rows.iter().filter(|(_, value)| *value == 0);
        zeros.map(|(at, _)| &at[..self.names.len()])
    }

    /// Two sequences that repeat are equal once they agree over a common period. So `expr`, which
    /// agrees with the rows, is proved if it repeats and the rows cover such a period.
    pub(crate) fn proves(&self, expr: &Expr) -> bool {
        let common = || bounds::common_period(self.period?, bounds::period(expr)?);
        self.names.len() == 1
            && common().is_some_and(|Period { start, length }| {
                let first: u64 = self.rows.first().map_or(0, |(at, _)| at[0]);
                let row = self
                    .rows
                    .get((start.saturating_sub(first) + length) as usize - 1);
                row.is_some_and(|(at, _)| at[0] == start.max(first) + length - 1)
            })
    }
}
