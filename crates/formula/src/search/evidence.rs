//! Whether a table says enough to believe a formula that agrees with it.
//!
//! Millions of formulas are tried, so some agree by chance. Each part of a formula must therefore
//! explain many more bits of the table than it takes to write, and must matter in the larger rows
//! that it was not fitted on. Only a plain test for small positions is excused.

use super::goal::{Goal, Row};
use crate::expr::Expr;
use crate::operators::Binary;
use itertools::Itertools;

const BITS_PER_COST: f64 = 2.3;
const SPARE_BITS: f64 = 12.0;
/// A condition that goes one way on fewer rows is a fit to a handful.
const FEWEST_EACH_WAY: usize = 6;

pub fn is_enough(goal: &Goal, expr: &Expr, fitted_to: u64) -> bool {
    Weighing { goal, fitted_to }.supports(expr, &goal.rows)
}

struct Weighing<'a> {
    goal: &'a Goal<'a>,
    fitted_to: u64,
}

impl Weighing<'_> {
    /// Whether `rows`, which are those that `part` decides, support it.
    fn supports(&self, part: &Expr, rows: &[Row]) -> bool {
        let value = |expr: &Expr, row: &Row| self.goal.step(expr, row);
        let only = |keep: &dyn Fn(&Row) -> bool| rows.iter().copied().filter(keep).collect_vec();
        match part {
            _ if rows.iter().all(|row| self.goal.is_small(row)) => true,
            Expr::Constant(_) | Expr::Truth(_) => true,
            Expr::Difference(x, y)
                if matches!((&**x, &**y), (Expr::Constant(_), Expr::Constant(_))) =>
            {
                true
            }
            Expr::Not(x) => self.supports(x, rows),
            Expr::And(x, y) | Expr::Or(x, y) => {
                let settles: Option<u64> = Some(matches!(part, Expr::Or(..)).into());
                self.supports(x, &only(&|row| value(y, row) != settles))
                    && self.supports(y, &only(&|row| value(x, row) != settles))
            }
            Expr::If(test, yes, no) => {
                self.supports_test(test, &only(&|row| value(yes, row) != value(no, row)))
                    && self.supports(yes, &only(&|row| value(test, row) == Some(1)))
                    && self.supports(no, &only(&|row| value(test, row) == Some(0)))
            }
            Expr::Compare(..) | Expr::Is(..) | Expr::OneOf(..) => self.supports_test(part, rows),
            _ => self.explains(part, rows),
        }
    }

    fn supports_test(&self, test: &Expr, rows: &[Row]) -> bool {
        if matches!(test, Expr::And(..) | Expr::Or(..) | Expr::Not(_)) {
            return self.supports(test, rows);
        }
        let (yes, no): (Vec<Row>, Vec<Row>) = rows
            .iter()
            .partition(|row| self.goal.step(test, row) == Some(1));
        let is_corner = |rows: &[Row]| rows.iter().all(|row| self.goal.is_small(row));
        let is_tested = |rows: &[Row]| rows.len() >= FEWEST_EACH_WAY && self.reaches_past_fit(rows);
        if is_plain(test) {
            [yes, no]
                .iter()
                .all(|rows| is_corner(rows) || is_tested(rows))
        } else {
            is_tested(&yes) && is_tested(&no) && self.explains(test, rows)
        }
    }

    fn reaches_past_fit(&self, rows: &[Row]) -> bool {
        rows.last().is_some_and(|row| row.rank > self.fitted_to)
    }

    fn explains(&self, part: &Expr, rows: &[Row]) -> bool {
        let values: Vec<Option<u64>> = rows.iter().map(|row| self.goal.step(part, row)).collect();
        self.reaches_past_fit(rows)
            && information(&values) >= f64::from(part.cost()) * BITS_PER_COST + SPARE_BITS
    }
}

/// Whether `test` holds the size of some numbers against constants.
fn is_plain(test: &Expr) -> bool {
    let is_size = |term: &Expr| {
        term.nodes().into_iter().all(|node| {
            matches!(
                node,
                Expr::Number(_)
                    | Expr::Median(_)
                    | Expr::Length(_)
                    | Expr::Binary(Binary::Add | Binary::Min | Binary::Max, ..)
            )
        })
    };
    match test {
        Expr::Compare(_, term, bound) => is_size(term) && matches!(**bound, Expr::Constant(_)),
        Expr::OneOf(term, _) => is_size(term),
        _ => false,
    }
}

/// About how many bits it takes to write `values` down: one by one, or by where they change.
fn information(values: &[Option<u64>]) -> f64 {
    let total: f64 = values.len() as f64;
    let bits = |count: usize| match count {
        0 => 0.0,
        _ => count as f64 * (total / count as f64).log2(),
    };
    let singly: f64 = values
        .iter()
        .sorted()
        .dedup_with_count()
        .map(|(count, _)| bits(count))
        .sum();
    let runs: usize = values.iter().dedup().count();
    let kinds: f64 = values.iter().unique().count() as f64;
    let by_changes: f64 = bits(runs - 1) + bits(values.len() + 1 - runs);
    singly.min(by_changes + runs as f64 * (kinds - 1.0).max(1.0).log2())
}
