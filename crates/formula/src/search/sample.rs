//! The few rows that candidates are first tried on.

use super::goal::{Goal, Row};
use super::mask::{Mask, LANES};
use crate::numbers::scramble;
use itertools::Itertools;
use std::collections::BTreeMap;

/// Terms are computed in 32 bits, and the sum of two must fit.
pub const LARGEST_LANE: u32 = (1 << 30) - 1;
/// A list's items, or a counterexample, must be smaller still, to leave room for sums and products.
const LARGEST_FAR: u64 = 20_000;
const SMALLEST_ROWS: usize = 28;
const MOST_LESSONS: usize = 120;

pub struct Sample<'a> {
    /// One for each lane. They repeat if there are too few.
    pub rows: Vec<Row<'a>>,
    /// The lanes that are no repeats.
    pub distinct: Mask,
    /// Those of them that cannot be exceptions.
    pub large: Mask,
    /// The highest rank of a row that is no counterexample.
    pub reach: u64,
}

impl<'a> Sample<'a> {
    /// Takes the `lessons`, which earlier candidates got wrong, and a mix of the fitted rows in
    /// which rare values, and both sides of a change in value, are well represented.
    pub fn draw(goal: &Goal<'a>, lessons: &[usize]) -> Option<Sample<'a>> {
        let shuffled = || (0..goal.fitted).sorted_by_key(|&index| scramble(index as u64));
        let mut by_value: BTreeMap<u64, Vec<usize>> = BTreeMap::new();
        for index in shuffled() {
            by_value
                .entry(goal.rows[index].value)
                .or_default()
                .push(index);
        }
        let in_turn = by_value
            .values()
            .flat_map(|rows| rows.iter().copied().enumerate())
            .sorted_by_key(|&(turn, index)| (turn, scramble(index as u64)))
            .map(|(_, index)| index);
        let changes = shuffled()
            .filter(|&index| index > 0 && goal.rows[index - 1].value != goal.rows[index].value)
            .flat_map(|index| [index - 1, index]);
        let is_taught = |index: usize| goal.table.counterexamples.contains(goal.rows[index].at);
        let is_far = |index: usize| goal.table.has_lists() || is_taught(index);
        let largest = |index: usize| {
            if is_far(index) {
                LARGEST_FAR
            } else {
                LARGEST_LANE.into()
            }
        };
        let taught = (0..goal.rows.len())
            .filter(|&index| is_taught(index))
            .take(MOST_LESSONS / 4);
        let chosen: Vec<usize> = (taught
            .chain(lessons.iter().rev().copied())
            .take(MOST_LESSONS))
        .chain(0..SMALLEST_ROWS.min(goal.fitted))
        .chain(in_turn.interleave(changes.interleave(shuffled())))
        .unique()
        .filter(|&index| goal.rows[index].at.size() <= largest(index))
        .take(LANES)
        .sorted_by_key(|&index| scramble(!(index as u64)))
        .collect();
        let reach: u64 = goal.rows[*chosen.iter().filter(|&&index| !is_taught(index)).max()?].rank;
        let rows: Vec<Row> = (0..LANES)
            .map(|lane| goal.rows[chosen[lane % chosen.len()]])
            .collect();
        let distinct: Mask = Mask::of(|lane| lane < chosen.len());
        Some(Sample {
            large: distinct & Mask::of(|lane| !goal.is_small(&rows[lane])),
            distinct,
            rows,
            reach,
        })
    }
}
