//! Finds periods that depend on a parameter, such as `k + 1`.
//!
//! A remainder by such a period is likely to be all over the formula, so the search may then use
//! it as cheaply as one of the position's own numbers.

use super::goal::{Goal, Row};
use crate::expr::Expr;
use crate::operators::Binary;
use crate::table::Position;
use itertools::Itertools;

/// A period is `p * x + q * y + r` for the other numbers, with factors up to this.
const LARGEST_FACTOR: u64 = 4;
const CONSTANTS: std::ops::RangeInclusive<i64> = -2..=4;
/// One number may have this many periods, each for some values of the others.
const MOST_PERIODS: usize = 3;
/// A period must hold on one line in this many.
const RAREST: usize = 6;

/// Remainders by the periods of each number, and of each two numbers that move together.
pub fn remainders(goal: &Goal) -> Vec<Expr> {
    let count: usize = goal.numbers();
    let moving = (1..count).flat_map(|length| (0..count).combinations(length));
    let mut found: Vec<Expr> = Vec::new();
    for moving in moving {
        if moving.len() > 1 && !found.is_empty() {
            break;
        }
        let numbers = moving.iter().map(|&index| Expr::Number(index));
        let least: Option<Expr> = numbers.reduce(|x, y| x.binary(Binary::Min, y));
        let periods = periods(goal, &moving).into_iter();
        found.extend(
            periods.filter_map(|period| Some(least.clone()?.binary(Binary::Remainder, period))),
        );
    }
    found
}

/// Periods along the lines on which the `moving` numbers rise together, most useful first.
fn periods(goal: &Goal, moving: &[usize]) -> Vec<Expr> {
    let origin = |row: &Row| {
        let mut at: Position = row.0;
        let least: u64 = moving.iter().map(|&index| at[index]).min().unwrap_or(0);
        moving.iter().for_each(|&index| at[index] -= least);
        at
    };
    let rows = goal.rows[..goal.fitted].iter().copied();
    let lines = rows.into_group_map_by(origin).into_values();
    let mut lines: Vec<Vec<Row>> = lines
        .filter(|line| !line.iter().map(|row| row.1).all_equal())
        .collect();
    let holds = |period: &Expr, line: &[Row]| {
        let length = period
            .value(line[0].0)
            .and_then(|length| usize::try_from(length).ok());
        length.is_some_and(|length| {
            // Half a period must be seen again, or a period as long as the line would always hold.
            (1..=line.len() * 2 / 3).contains(&length)
                && line.iter().zip(&line[length..]).all(|(x, y)| x.1 == y.1)
        })
    };
    let others: Vec<usize> = (0..goal.numbers())
        .filter(|index| !moving.contains(index))
        .collect();
    let candidates: Vec<Expr> = linear_forms(&others);
    lines.retain(|line| candidates.iter().any(|period| holds(period, line)));
    let fewest: usize = (lines.len() / RAREST).max(RAREST);
    let mut periods: Vec<Expr> = Vec::new();
    for _ in 0..MOST_PERIODS {
        let reach = |period: &Expr| lines.iter().filter(|line| holds(period, line)).count();
        // Of equals `max_by_key` takes the last, which here is the cheapest.
        let best = candidates.iter().rev().max_by_key(|period| reach(period));
        let Some(best) = best.filter(|best| reach(best) >= fewest) else {
            break;
        };
        lines.retain(|line| !holds(best, line));
        periods.push(best.clone());
    }
    periods.retain(|period| !matches!(period, Expr::Constant(_)));
    periods
}

/// Sums of small multiples of `numbers` and a small constant, cheapest first.
fn linear_forms(numbers: &[usize]) -> Vec<Expr> {
    let factors = numbers
        .iter()
        .map(|_| 0..=LARGEST_FACTOR)
        .multi_cartesian_product();
    let forms = factors
        .cartesian_product(CONSTANTS)
        .map(|(factors, constant)| {
            let terms = numbers
                .iter()
                .zip(factors)
                .filter(|&(_, factor)| factor > 0);
            let terms =
                terms.map(|(&index, factor)| Expr::Number(index).with(Binary::Multiply, factor));
            let op: Binary = if constant < 0 {
                Binary::Excess
            } else {
                Binary::Add
            };
            match terms.reduce(|x, y| x.binary(Binary::Add, y)) {
                Some(sum) => sum.with(op, constant.unsigned_abs()),
                None => Expr::Constant(constant.unsigned_abs()),
            }
        });
    forms.sorted_by_key(Expr::cost).collect()
}
