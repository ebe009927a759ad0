//! The few rows that candidates are first tried on.

use super::goal::{Goal, Row};
use super::mask::{Mask, LANES};
use crate::numbers::scramble;
use itertools::Itertools;
use rustc_hash::FxHashMap;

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
        let value = |index: usize| goal.rows[index].value;
        let mut shuffled: Vec<usize> = (0..goal.fitted).collect();
        shuffled.sort_by_cached_key(|&index| scramble(index as u64));
        // The first row of each value, then the second of each, and so on.
        let mut turns: FxHashMap<u64, usize> = FxHashMap::default();
        let in_turn = shuffled.iter().copied().sorted_by_cached_key(|&index| {
            let turn: &mut usize = turns.entry(value(index)).or_default();
            *turn += 1;
            *turn as u64
        });
        let changes = (shuffled.iter())
            .filter(|&&index| index > 0 && value(index - 1) != value(index))
            .flat_map(|&index| [index - 1, index]);
        let is_taught = |&index: &usize| goal.table.counterexamples.contains(goal.rows[index].at);
        let fits = |index: &usize| {
            let is_far: bool = goal.table.has_lists() || is_taught(index);
            let largest: u64 = if is_far {
                LARGEST_FAR
            } else {
                LARGEST_LANE.into()
            };
            goal.rows[*index].at.size() <= largest
        };
        let taught = (0..goal.rows.len()).filter(is_taught);
        let mut chosen: Vec<usize> = taught.take(MOST_LESSONS / 4).collect();
        chosen.extend(lessons.iter().rev());
        chosen.truncate(MOST_LESSONS);
        chosen.extend(0..SMALLEST_ROWS.min(goal.fitted));
        chosen.extend(in_turn.interleave(changes.interleave(shuffled.iter().copied())));
        let chosen = chosen.into_iter().unique().filter(fits);
        let mut chosen: Vec<usize> = chosen.take(LANES).collect();
        chosen.sort_by_cached_key(|&index| scramble(!(index as u64)));
        let reach: u64 = goal.rows[*chosen.iter().filter(|index| !is_taught(index)).max()?].rank;
        let lanes = chosen.iter().cycle().take(LANES);
        let rows: Vec<Row> = lanes.map(|&index| goal.rows[index]).collect();
        let distinct: Mask = Mask::of(|lane| lane < chosen.len());
        Some(Sample {
            large: distinct & Mask::of(|lane| !goal.is_small(&rows[lane])),
            distinct,
            rows,
            reach,
        })
    }

    /// Each value once.
    pub fn values(&self) -> Vec<u64> {
        self.rows.iter().map(|row| row.value).unique().collect()
    }
}
