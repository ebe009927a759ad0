//! Formulas that look a remainder up in a list.

use super::goal::{Goal, Row};
use crate::expr::Expr;
use crate::operators::{Binary, Relation};
use crate::table::Period;
use itertools::Itertools;

/// The longest list of values that is still a formula.
const LONGEST: usize = 500;
/// More exceptions than this are clearer as a list of all the first values.
const MOST_EXCEPTIONS: usize = 16;
/// The longest list for a game of several numbers.
const LONGEST_GRID: u64 = 64;

/// For one number: the values repeat from some point on, perhaps rising by a fixed step.
/// The formula comes with its exceptions, and the last row that it was fitted on.
pub fn of_sequence(goal: &Goal) -> Option<(Expr, u64)> {
    let first: u64 = goal.rows.first()?.0[0];
    let unbroken = goal
        .rows
        .iter()
        .zip(first..=u64::MAX)
        .take_while(|(row, n)| row.0[0] == *n);
    let values: Vec<u64> = unbroken.map(|(row, _)| row.1).collect();
    // A proof needs no repeats to be seen. Otherwise three quarters of the rows are repeats.
    let room: usize = if goal.table.period.is_some() {
        values.len() / 2
    } else {
        values.len() / 4
    };
    let proved = goal
        .table
        .period
        .map(|period| period.length as usize)
        .filter(|&length| length <= room);
    let (start, length, step) = (1..=room.min(LONGEST)).chain(proved).find_map(|length| {
        let rise = |index: usize| values[index + length].checked_sub(values[index]);
        let step: u64 = rise(values.len() - length - 1)?;
        let start: usize = (0..values.len() - length)
            .rfind(|&index| rise(index) != Some(step))
            .map_or(0, |last| last + 1);
        (start + length <= room).then_some((start, length, step))
    })?;
    let period = Period {
        start: first + start as u64,
        length: length as u64,
    };
    let repeating: Expr = repeating(goal, &goal.rows[start..start + length], period, step)?;
    let exceptions: Vec<Row> = (goal.rows[..start].iter().copied())
        .filter(|&(at, value)| repeating.value(at) != Some(value))
        .collect();
    // Where nothing varies any more, only the distance from the last exception is evidence.
    let is_settled: bool = length == 1 && step == 0 && goal.table.period.is_none();
    if is_settled && !exceptions.iter().all(|row| goal.is_small(row.0)) {
        return None;
    }
    let expr: Expr = if exceptions.len() <= MOST_EXCEPTIONS {
        super::exceptions::listed(goal, &exceptions, repeating)
    } else if goal.is_condition || first > 1 {
        return None;
    } else {
        let list = std::iter::repeat_n(0, first as usize).chain(values[..start].iter().copied());
        Expr::Number(0)
            .compare(Relation::Less, Expr::Constant(period.start))
            .choose(
                Expr::Lookup(Expr::Number(0).into(), list.collect()),
                repeating,
            )
    };
    (expr.cost() as usize <= LONGEST).then_some((expr, period.start + (period.length - 1)))
}

fn repeating(goal: &Goal, rows: &[Row], period: Period, step: u64) -> Option<Expr> {
    let rise = |n: u64| (n / period.length).checked_mul(step);
    let rises: Vec<u64> = rows
        .iter()
        .map(|row| rise(row.0[0]))
        .collect::<Option<_>>()?;
    // Lists hold no negative numbers, so this much is added to them and then taken away.
    let debt: u64 = rows
        .iter()
        .zip(&rises)
        .map(|(row, rise)| rise.saturating_sub(row.1))
        .max()?;
    let mut list: Vec<u64> = vec![0; rows.len()];
    for (&(at, value), rise) in rows.iter().zip(rises) {
        list[(at[0] % period.length) as usize] = value.checked_add(debt)? - rise;
    }
    let lookup: Expr = look_up(
        goal,
        Expr::Number(0).with(Binary::Remainder, period.length),
        list,
    );
    if step == 0 {
        return Some(lookup);
    }
    let rise: Expr = Expr::Number(0)
        .with(Binary::Divide, period.length)
        .with(Binary::Multiply, step);
    let sum: Expr = match lookup {
        Expr::Constant(value) => rise.with(Binary::Add, value),
        lookup => rise.binary(Binary::Add, lookup),
    };
    Some(sum.with(Binary::Excess, debt))
}

fn look_up(goal: &Goal, key: Expr, list: Vec<u64>) -> Expr {
    let keys_of = |value: u64| {
        list.iter()
            .positions(|&x| x == value)
            .map(|key| key as u64)
            .collect_vec()
    };
    if list.iter().all_equal() {
        goal.constant(list[0])
    } else if !goal.is_condition && list.iter().copied().eq(0..list.len() as u64) {
        key
    } else if !goal.is_condition {
        Expr::Lookup(key.into(), list)
    } else if keys_of(1).len() <= keys_of(0).len() {
        key.one_of(keys_of(1))
    } else {
        key.one_of(keys_of(0)).negated()
    }
}

/// For several numbers: formulas in which one or two remainders decide the fitted rows, but for small ones.
pub fn of_grid(goal: &Goal) -> Vec<Expr> {
    let count: usize = goal.numbers();
    let numbers = || (0..count).map(Expr::Number);
    let ops = [
        Binary::Add,
        Binary::Distance,
        Binary::Min,
        Binary::Max,
        Binary::Xor,
    ];
    let mut terms: Vec<Expr> = numbers()
        .chain(ops.map(|op| Expr::of_all(op, count)))
        .collect();
    terms.push(Expr::of_all(Binary::Multiply, count));
    let remainder = |term: &Expr, modulus: u64| term.clone().with(Binary::Remainder, modulus);
    let mut keys: Vec<(Expr, u64)> = Vec::new();
    for (term, modulus) in terms.iter().cartesian_product(2..=LONGEST_GRID) {
        keys.push((remainder(term, modulus), modulus));
    }
    for [x, y] in terms.iter().array_combinations() {
        for rows in 2..=LONGEST_GRID / 2 {
            for columns in 2..=LONGEST_GRID / rows {
                let row: Expr = remainder(x, rows).with(Binary::Multiply, columns);
                keys.push((
                    row.binary(Binary::Add, remainder(y, columns)),
                    rows * columns,
                ));
            }
        }
    }
    let rows = || {
        goal.rows[..goal.fitted]
            .iter()
            .filter(|row| !goal.is_small(row.0))
    };
    let decided = keys.into_iter().filter_map(|(key, length)| {
        let mut list: Vec<Option<u64>> = vec![None; length as usize];
        for &(at, value) in rows() {
            if *list[key.value(at)? as usize].get_or_insert(value) != value {
                return None;
            }
        }
        Some(look_up(
            goal,
            key,
            list.into_iter().map(|value| value.unwrap_or(0)).collect(),
        ))
    });
    decided.k_smallest_by_key(3, Expr::cost).collect()
}
