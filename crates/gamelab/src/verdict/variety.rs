//! Which cases to spend a slow program's few runs on.
//!
//! A wrong program is most often right but for some exception, such as "all piles are 1, and their
//! number is even". So each next case is the one that shows most pairs of traits that have not yet
//! been seen with its answer.

use itertools::Itertools;
use rules::{Answer, Value};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A trait has fewer values than this.
const VALUES: usize = 16;

/// The indices of the `most` cases that tell most, the best first.
pub fn most_telling(cases: &[(&[Value], Answer)], most: usize) -> Vec<usize> {
    let traits: Vec<Vec<usize>> = cases.iter().map(|it| traits(it.0, it.1)).collect();
    let side: usize = traits.first().map_or(0, Vec::len) * VALUES * 3;
    let pairs = |at: usize| {
        let own: &[usize] = &traits[at];
        (0..own.len()).flat_map(move |one| own[one..].iter().map(move |it| own[one] * side + it))
    };
    let (mut left, mut chosen): (Vec<usize>, Vec<usize>) = ((0..cases.len()).collect(), Vec::new());
    // Once all pairs are seen, a new round begins.
    while chosen.len() < most && !left.is_empty() {
        let mut is_seen: Vec<bool> = vec![false; side * side];
        // A case's news only lessen, so its last count is a bound.
        let mut waiting: BinaryHeap<_> =
            left.drain(..).map(|at| (usize::MAX, Reverse(at))).collect();
        while let Some((bound, Reverse(at))) = waiting.pop().filter(|_| chosen.len() < most) {
            match pairs(at).filter(|&pair| !is_seen[pair]).count() {
                0 => left.push(at),
                news if news < bound => waiting.push((news, Reverse(at))),
                _ => {
                    pairs(at).for_each(|pair| is_seen[pair] = true);
                    chosen.push(at);
                }
            }
        }
    }
    chosen
}

/// A number for each trait that also tells which trait it is, and the answer.
fn traits(case: &[Value], answer: Answer) -> Vec<usize> {
    let answer: i64 = match answer {
        Answer::Score(score) => score.rem_euclid(3),
        _ => 1 + answer.sign().unwrap_or(0),
    };
    let rows: Vec<Vec<i64>> = case.iter().map(items).collect();
    let mut all: Vec<usize> = Vec::new();
    for (value, row) in case.iter().zip(&rows) {
        match value {
            &Value::Number(number) => all.extend(of_number(number)),
            _ => all.extend(of_row(row)),
        }
    }
    for (one, other) in rows.iter().map(|row| row.iter().max()).tuple_windows() {
        all.push((one.cmp(&other) as i64 + 1) as usize);
    }
    let numbered =
        |(at, value): (usize, usize)| (at * VALUES + value.min(VALUES - 1)) * 3 + answer as usize;
    all.into_iter().enumerate().map(numbered).collect()
}

fn items(value: &Value) -> Vec<i64> {
    match value {
        Value::Word(word) => word.chars().map(|it| u32::from(it).into()).collect(),
        _ => value.items().to_vec(),
    }
}

/// 0, 1, 2 and 3 stand apart, and larger numbers ever less.
fn size(number: u64) -> usize {
    match number {
        0..4 => number as usize,
        4..64 => 2 + number.ilog2() as usize,
        _ => 7 + number.ilog2() as usize / 6,
    }
}

fn of_number(number: i64) -> [usize; 4] {
    let amount: u64 = number.unsigned_abs();
    let (twos, ones) = (amount.trailing_zeros().min(3), amount.count_ones().min(2));
    [
        size(amount),
        (number % 3 + 2) as usize,
        twos as usize,
        ones as usize,
    ]
}

fn of_row(row: &[i64]) -> [usize; 8] {
    let (least, largest) = (row.iter().min(), row.iter().max());
    let place: usize = usize::from(row.first() == largest) + 2 * usize::from(row.last() == largest);
    let odd: usize = row.iter().filter(|&it| it % 2 != 0).count();
    let lowest: usize = row.iter().filter(|&it| Some(it) == least).count();
    let distinct: usize = row.iter().sorted_unstable().dedup().count();
    [
        size(row.len() as u64),
        row.len() % 2,
        size(largest.map_or(0, |it| it.unsigned_abs())),
        size(least.map_or(0, |it| it.unsigned_abs())).min(2),
        odd % 2,
        size(lowest as u64).min(4),
        size(distinct as u64).min(4),
        place,
    ]
}
