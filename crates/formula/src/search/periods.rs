//! Formulas that look a remainder up in a list.

use super::goal::{Goal, Row};
use crate::expr::Expr;
use crate::operators::Binary;
use crate::period::Period;
use crate::relation::Relation;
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
    let first: u64 = goal.rows.first()?.at.number(0);
    let unbroken = goal
        .rows
        .iter()
        .zip(first..=u64::MAX)
        .take_while(|(row, n)| row.at.number(0) == *n);
    let values: Vec<u64> = unbroken.map(|(row, _)| row.value).collect();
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
        .filter(|row| repeating.value(row.at) != Some(row.value))
        .collect();
    // Where nothing varies any more, only the distance from the last exception is evidence.
    let is_settled: bool = length == 1 && step == 0 && goal.table.period.is_none();
    if is_settled && !exceptions.iter().all(|row| goal.is_small(row)) {
        return None;
    }
    let expr: Expr = if exceptions.len() <= MOST_EXCEPTIONS {
        super::exceptions::listed(goal, &exceptions, repeating)
    } else if goal.is_condition || goal.is_signed() || first > 1 {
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
        .map(|row| rise(row.at.number(0)))
        .collect::<Option<_>>()?;
    // Lists hold no negative numbers, so this much is added to them and then taken away.
    let debt: u64 = rows
        .iter()
        .zip(&rises)
        .map(|(row, rise)| rise.saturating_sub(row.value))
        .max()?;
    let mut list: Vec<u64> = vec![0; rows.len()];
    for (&Row { at, value, .. }, rise) in rows.iter().zip(rises) {
        list[(at.number(0) % period.length) as usize] = value.checked_add(debt)? - rise;
    }
    let lookup: Expr = look_up(
        goal,
        Expr::Number(0).with(Binary::Remainder, period.length),
        list,
    );
    if step == 0 {
        return Some(lookup);
    }
    if matches!(lookup, Expr::Difference(..)) {
        return None;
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
    } else if let Some(least) = list
        .iter()
        .map(|x| x.cast_signed())
        .min()
        .filter(|&x| goal.is_signed() && x < 0)
    {
        let raised = list.iter().map(|x| x.wrapping_add(least.unsigned_abs()));
        Expr::Lookup(key.into(), raised.collect()).minus(Expr::Constant(least.unsigned_abs()))
    } else if !goal.is_condition {
        Expr::Lookup(key.into(), list)
    } else if keys_of(1).len() <= keys_of(0).len() {
        key.one_of(keys_of(1))
    } else {
        key.one_of(keys_of(0)).negated()
    }
}

/// Formulas in which one or two remainders of terms in `numbers` decide the fitted rows, but for small ones.
pub fn of_grid(goal: &Goal, numbers: &[Expr]) -> Vec<Expr> {
    use Binary::{Add, Distance, Max, Min, Multiply, Xor};
    let of_all = |op: Binary| numbers.iter().cloned().reduce(|x, y| x.binary(op, y));
    let joined = [Add, Distance, Min, Max, Xor, Multiply]
        .into_iter()
        .filter_map(of_all);
    let terms: Vec<Expr> = numbers.iter().cloned().chain(joined).unique().collect();
    let rows = goal.rows[..goal.fitted]
        .iter()
        .filter(|row| !goal.is_small(row));
    let column = |term: Expr| {
        let values: Option<Vec<u64>> = rows.clone().map(|row| term.value(row.at)).collect();
        Some((term, values?))
    };
    let columns: Vec<(Expr, Vec<u64>)> = terms.into_iter().filter_map(column).collect();
    let listed = |length: u64, key: &dyn Fn(usize) -> u64| {
        let mut list: Vec<Option<u64>> = vec![None; length as usize];
        let mut rows = rows.clone().enumerate();
        let decides: bool = rows
            .all(|(index, row)| *list[key(index) as usize].get_or_insert(row.value) == row.value);
        decides.then(|| {
            list.into_iter()
                .map(|value| value.unwrap_or(0))
                .collect_vec()
        })
    };
    let remainder = |term: &Expr, modulus: u64| term.clone().with(Binary::Remainder, modulus);
    let mut found: Vec<Expr> = Vec::new();
    for ((term, values), modulus) in columns.iter().cartesian_product(2..=LONGEST_GRID) {
        let list: Option<Vec<u64>> = listed(modulus, &|index| values[index] % modulus);
        found.extend(list.map(|list| look_up(goal, remainder(term, modulus), list)));
    }
    for [(x, left), (y, right)] in columns.iter().array_combinations() {
        for height in 2..=LONGEST_GRID / 2 {
            for width in 2..=LONGEST_GRID / height {
                let key = |index: usize| left[index] % height * width + right[index] % width;
                found.extend(listed(height * width, &key).map(|list| {
                    let line: Expr = remainder(x, height).with(Multiply, width);
                    look_up(goal, line.binary(Add, remainder(y, width)), list)
                }));
            }
        }
    }
    found.into_iter().k_smallest_by_key(3, Expr::cost).collect()
}
