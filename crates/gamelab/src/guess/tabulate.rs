//! Chooses the positions to compute, within a budget of steps.
//!
//! Most steps go to a full box of small positions. The rest go to positions far outside it,
//! where a formula that only happens to fit the box is likely to fail.

use crate::theory::Theory;
use anyhow::{Context, Result};
use formula::{Period, Table, TableError, Values, FEWEST_ROWS, MOST_NUMBERS};
use itertools::Itertools;
use rules::{Budget, OutOfSteps};

const DEFAULT_STEPS: u64 = 40_000_000;
/// The most positions in the box, by the count of numbers, for the default steps.
const BOX_POSITIONS: [u64; MOST_NUMBERS] = [20_000, 40_000, 64_000];
/// A box of one number grows to this to get past the game's period or constants.
const LONGEST_ROW: u64 = 400_000;
/// How many positions are looked at for each that is wanted, as `valid` may pass few.
const LOOKS_PER_POSITION: u64 = 20;
/// Along an edge, the other numbers are at most this.
const EDGE_WIDTH: u64 = 5;
const EDGE_POSITIONS: u64 = 10_000;
/// Scattered positions grow by a quarter after this many: first few, to get far, and then more.
const SCATTERED_PER_SIZE: [usize; 2] = [1, 40];
const LARGEST_SCATTERED: u64 = 1_000_000_000;
/// A game that counts no steps is tried this many times as far out as its box.
const UNCOUNTED_REACH: u64 = 4;

struct Tabulation<'a> {
    game: &'a dyn Theory,
    budget: &'a Budget,
    count: usize,
    rows: Vec<(Vec<u64>, u64)>,
}

pub fn table(game: &dyn Theory, budget: &Budget) -> Result<Table> {
    let names: Vec<String> = game.names()?;
    let count: usize = names.len();
    let positions: u64 = *BOX_POSITIONS
        .get(count.wrapping_sub(1))
        .ok_or(TableError::Numbers(count))?;
    let period: Option<Period> = game.known_period().and_then(|known| {
        Some(Period {
            start: known.preperiod,
            length: known.period.try_into().ok()?,
        })
    });
    let steps: u64 = budget.asked.unwrap_or(DEFAULT_STEPS);
    let mut positions: u64 = positions
        .saturating_mul(steps.div_ceil(DEFAULT_STEPS))
        .min(LONGEST_ROW);
    if count == 1 {
        let feature: u64 = period.map_or(game.largest_constant(), |period| {
            period.start.saturating_add(period.length)
        });
        positions = positions.max(feature.saturating_mul(8).min(LONGEST_ROW));
    }
    let mut tabulation = Tabulation {
        game,
        budget,
        count,
        rows: Vec::new(),
    };
    tabulation.fill(steps, positions)?;
    let values: Values = if game.is_misere() {
        Values::Outcomes
    } else {
        Values::Grundy
    };
    Ok(Table::new(&names, values, tabulation.rows)?.with_proved_period(period))
}

impl Tabulation<'_> {
    fn fill(&mut self, steps: u64, positions: u64) -> Result<()> {
        let (budget, count): (&Budget, usize) = (self.budget, self.count);
        let before: u64 = budget.spent();
        budget.allow(steps / 4 * 3);
        let shells = (0..).flat_map(|size| shell(count, size, size));
        match budget.watch(|| self.add(shells, positions)) {
            Err(error) if error.is::<OutOfSteps>() && self.rows.len() < FEWEST_ROWS => {
                let done: usize = self.rows.len();
                return Err(error.context(format!(
                    "a guess needs {FEWEST_ROWS} positions, and three quarters of its steps gave {done}"
                )));
            }
            Err(error) if error.is::<OutOfSteps>() => {}
            result => result?,
        }
        let (last, _) = self
            .rows
            .last()
            .context("`valid` is false for every position that was tried")?;
        let side: u64 = last.iter().copied().fold(1, u64::max);
        let farthest: u64 = if budget.spent() > before {
            LARGEST_SCATTERED
        } else {
            side * UNCOUNTED_REACH
        };
        // Out here a script may overflow or pass a limit through no fault of its author's,
        // so an error only ends that part of the work.
        if count > 1 {
            budget.allow(steps / 8);
            let edges =
                (side + 1..=farthest).flat_map(|size| shell(count, size, EDGE_WIDTH.min(side)));
            let _ = budget.watch(|| self.add(edges, EDGE_POSITIONS));
        }
        for per_size in SCATTERED_PER_SIZE {
            budget.allow(steps / 16);
            let _ =
                budget.watch(|| self.add(scattered(count, side, farthest, per_size), positions));
        }
        Ok(())
    }

    fn add(&mut self, positions: impl Iterator<Item = Vec<u64>>, wanted: u64) -> Result<()> {
        let enough: usize = self.rows.len() + wanted as usize;
        for numbers in positions.take((wanted * LOOKS_PER_POSITION) as usize) {
            if self.rows.len() == enough {
                break;
            }
            if self.game.is_valid(&numbers)? {
                let value: u64 = self.game.value(&numbers)?;
                self.rows.push((numbers, value));
            }
        }
        Ok(())
    }
}

/// The positions in which one number is `size` and the others are at most `others`.
fn shell(count: usize, size: u64, others: u64) -> impl Iterator<Item = Vec<u64>> {
    (0..count).rev().flat_map(move |place| {
        // Only the first number that equals `size` counts as the one, so that nothing comes twice.
        let range = move |index: usize| match index.cmp(&place) {
            std::cmp::Ordering::Less => 0..size.min(others + 1),
            std::cmp::Ordering::Equal => size..size + 1,
            std::cmp::Ordering::Greater => 0..others + 1,
        };
        (0..count).map(range).multi_cartesian_product()
    })
}

/// Ever larger positions, the same on every run. One number is large, and the others of any scale.
fn scattered(
    count: usize,
    side: u64,
    farthest: u64,
    per_size: usize,
) -> impl Iterator<Item = Vec<u64>> {
    let mut random = fastrand::Rng::with_seed(per_size as u64);
    let sizes = std::iter::successors(Some(side), |size| Some(size + size / 4 + 1));
    let sizes = sizes.take_while(move |&size| size + size / 4 < farthest);
    sizes
        .flat_map(move |size| std::iter::repeat_n(size, per_size))
        .enumerate()
        .map(move |(turn, size)| {
            let mut number = |index: usize| {
                if index == turn % count {
                    return random.u64(size..=size + size / 4);
                }
                let scale: u64 = 2 << random.u32(0..=size.ilog2());
                random.u64(0..=scale.min(size))
            };
            (0..count).map(&mut number).collect()
        })
}
