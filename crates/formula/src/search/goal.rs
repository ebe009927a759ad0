//! What one search must reproduce, and which rows it may learn from.

use crate::expr::Expr;
use crate::table::{size, Position, Table};
use rustc_hash::FxHashMap;

/// More rows than this add nothing to a fit.
const MOST_FITTED: usize = 10_000;
/// A quarter of a table shorter than this shows too little, so half is fitted.
const SHORT_TABLE: usize = 400;

/// In a short table of one number, positions up to this can still be exceptions.
const ALWAYS_SMALL: u64 = 8;

pub type Row = (Position, u64);

pub struct Goal<'a> {
    pub table: &'a Table,
    /// In order of size.
    pub rows: Vec<Row>,
    /// Whether the values are those of a condition.
    pub is_condition: bool,
    /// A search starts from this many rows.
    pub fitted: usize,
    /// It may learn from its mistakes on this many. The rest only ever check.
    pub learnable: usize,
    /// Positions up to this size may be exceptions. The table goes on far past it.
    pub small: u64,
    by_position: FxHashMap<Position, u64>,
}

impl Goal<'_> {
    pub fn values(table: &Table) -> Goal<'_> {
        Goal::new(table, table.rows.clone(), false)
    }

    pub fn zeros(table: &Table) -> Goal<'_> {
        let rows = table.rows.iter().map(|&(at, x)| (at, u64::from(x == 0)));
        Goal::new(table, rows.collect(), true)
    }

    fn new(table: &Table, rows: Vec<Row>, is_condition: bool) -> Goal<'_> {
        let size_of = |index: usize| rows.get(index).map_or(0, |&(at, _)| size(at));
        let whole_sizes = |count: usize| {
            let last: u64 = size_of(count.saturating_sub(1));
            rows.partition_point(|&(at, _)| size(at) <= last)
        };
        let half: usize = (rows.len() / 2).min(2 * MOST_FITTED);
        let quarter: usize = half.min((half / 2).max(SHORT_TABLE / 4));
        Goal {
            table,
            is_condition,
            fitted: whole_sizes(quarter),
            learnable: whole_sizes(half),
            small: size_of(half).isqrt().max(if table.names.len() == 1 {
                (size_of(half) / 3).min(ALWAYS_SMALL)
            } else {
                0
            }),
            by_position: rows.iter().copied().collect(),
            rows,
        }
    }

    /// How many numbers a position has.
    pub fn numbers(&self) -> usize {
        self.table.names.len()
    }

    pub fn is_small(&self, at: Position) -> bool {
        size(at) <= self.small
    }

    /// Whether swapping two of the numbers never changes a fitted value.
    pub fn is_symmetric_in(&self, x: usize, y: usize) -> bool {
        self.rows[..self.fitted].iter().all(|&(mut at, value)| {
            at.swap(x, y);
            self.by_position
                .get(&at)
                .is_none_or(|&other| other == value)
        })
    }

    pub fn constant(&self, value: u64) -> Expr {
        if self.is_condition {
            Expr::Truth(value != 0)
        } else {
            Expr::Constant(value)
        }
    }

    /// The value of `expr`, with one step of any recurrence read from the table.
    pub fn step(&self, expr: &Expr, at: Position) -> Option<u64> {
        expr.value_given(at, &|smaller| self.by_position.get(&smaller).copied())
    }

    /// The indexes of the rows where `step` is wrong.
    pub fn mistakes<'a>(&'a self, expr: &'a Expr) -> impl Iterator<Item = usize> + 'a {
        (0..self.rows.len()).filter(move |&index| {
            let (at, value) = self.rows[index];
            self.step(expr, at) != Some(value)
        })
    }

    /// Whether `expr` gives every row, with no help from the table.
    pub fn is_met_by(&self, expr: &Expr) -> bool {
        self.rows.iter().all(|&(at, x)| expr.value(at) == Some(x))
    }
}
