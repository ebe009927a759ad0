//! Finds a short formula for a table of whole numbers.
//!
//! The crate knows no game. It builds formulas from general parts, cheapest first, fits them to
//! the table's smaller positions and checks them on all. Its work is bounded by counts, so one
//! table always gives one result.
//!
//! ```
//! use formula::{guess, Table, Values};
//!
//! let rows = (0..100).map(|n| (vec![n], n % 3));
//! let table = Table::new(&["n".to_owned()], Values::Grundy, rows).unwrap();
//! assert_eq!(guess(&table).losing.unwrap().to_string(), "n mod 3 = 0");
//! ```

mod bounds;
mod expr;
mod numbers;
mod operators;
mod print;
mod search;
mod table;

pub use print::Language;
pub use table::{Period, Table, TableError, Values, FEWEST_ROWS, MOST_NUMBERS};

use expr::Expr;
use search::{Effort, Found, Goal};

/// What was found for a table.
pub struct Guess {
    /// True exactly where the table has 0.
    pub losing: Option<Formula>,
    /// The table's values, if they are Grundy values.
    pub grundy: Option<Formula>,
}

/// A formula that agrees with every row of its table. It displays as one line of words.
pub struct Formula {
    expr: Expr,
    names: Vec<String>,
    is_condition: bool,
    /// The largest number in the positions that it was fitted on.
    pub fitted_to: u64,
    /// Whether the table's proved period makes it true for every position.
    pub is_proved: bool,
}

impl Formula {
    /// Its value, with 1 for true; `None` where it is undefined or overflows.
    pub fn value(&self, numbers: &[u64]) -> Option<u64> {
        self.expr.value(table::position(numbers))
    }
}

/// Searches for the simplest formulas that `table` gives enough evidence for.
pub fn guess(table: &Table) -> Guess {
    let losing: Option<Found> = search::find(&Goal::zeros(table), Effort::Full);
    // The values are seldom simpler than their zeros, so they get less time where those had no formula.
    let effort: Effort = if losing.is_some() {
        Effort::Full
    } else {
        Effort::Brief
    };
    let grundy: Option<Found> = match table.values {
        Values::Grundy => search::find(&Goal::values(table), effort),
        Values::Outcomes => None,
    };
    let losing: Option<Found> = losing.or_else(|| {
        grundy.as_ref().map(|found| Found {
            expr: Expr::ValueIsZero(found.expr.clone().into()),
            fitted_to: found.fitted_to,
        })
    });
    let formula = |found: Found, is_condition: bool| Formula {
        is_condition,
        is_proved: table.proves(&found.expr),
        expr: found.expr,
        names: table.names.clone(),
        fitted_to: found.fitted_to,
    };
    Guess {
        losing: losing.map(|found| formula(found, true)),
        grundy: grundy.map(|found| formula(found, false)),
    }
}
