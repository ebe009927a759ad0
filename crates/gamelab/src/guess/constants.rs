//! The numbers that mean something to the rules, and whether the checks got as far as they.

use super::draws::TooCostly;
use super::rows::{self, Input};
use itertools::Itertools;
use rules::{Budget, Script};
use std::collections::HashSet;

/// How many of the constants are combined with each other.
const MOST_COMBINED: usize = 8;
const MOST_NOTABLE: usize = 300;
/// Every parameter must get past a constant from this size on, if the rules compare with it.
const SMALLEST_THRESHOLD: i64 = 20;
/// And past any constant above this.
const LARGE: i64 = 1_000;
/// What the rules compare with at this many of the smallest inputs is constant, if it is large.
const SMALLEST_INPUTS: usize = 4;
const STEPS_EACH: u64 = 20_000;

pub struct Constants {
    /// In rising order.
    pub all: Vec<i64>,
    /// Those that the rules were seen to compare with.
    thresholds: HashSet<i64>,
    /// The largest other number that they were seen to compare.
    largest_computed: i64,
}

impl Constants {
    /// Those that the script writes, and those that it computes whatever the input is.
    pub fn of<'a>(
        script: &Script,
        budget: &Budget,
        inputs: impl Iterator<Item = &'a Input>,
    ) -> Constants {
        let large = |input: &Input| {
            budget.allow(STEPS_EACH);
            let compared = script.start(input).map(|start| script.compared(&start));
            compared
                .unwrap_or_default()
                .into_iter()
                .filter(|&x| x > LARGE)
        };
        let seen = inputs.take(SMALLEST_INPUTS).flat_map(large).counts();
        let computed = seen
            .into_iter()
            .filter(|seen| seen.1 == SMALLEST_INPUTS)
            .map(|seen| seen.0);
        let written = script.constants().iter().copied();
        Constants {
            all: written.chain(computed).sorted().dedup().collect(),
            thresholds: HashSet::new(),
            largest_computed: 0,
        }
    }

    /// The constants, largest first, and then what two of them make.
    pub fn notable(&self) -> Vec<i64> {
        let sizes = self.all.iter().map(|x| x.saturating_abs());
        let sizes: Vec<i64> = sizes.filter(|&x| x > 2).sorted().rev().collect();
        let few = sizes.iter().copied().take(MOST_COMBINED);
        let made = few.clone().cartesian_product(few).flat_map(|(x, y)| {
            let products = [x, x.saturating_add(1)].map(|x| x.saturating_mul(y));
            products
                .into_iter()
                .chain([x.saturating_add(y), x / y, x / 2, x.isqrt()])
        });
        let all = sizes.iter().copied().chain(made.sorted());
        all.unique().take(MOST_NOTABLE).collect()
    }

    /// Records the numbers that a run compared.
    pub fn note(&mut self, compared: &[i64]) {
        for &number in compared {
            if self.all.contains(&number) {
                self.thresholds.insert(number);
            } else {
                self.largest_computed = self.largest_computed.max(number);
            }
        }
    }

    /// A constant whose effect may lie beyond all that was `checked`.
    pub fn unreached<'a>(
        &self,
        checked: impl Iterator<Item = &'a Input> + Clone,
        too_costly: &TooCostly,
    ) -> Option<i64> {
        let totals = checked.clone().map(|input| rows::total(input));
        let largest: i64 = totals.fold(self.largest_computed, i64::max);
        let widen = |all: Vec<(i64, usize)>, one: Vec<(i64, usize)>| {
            let pairs = all.into_iter().zip(one);
            pairs.map(|(x, y)| (x.0.max(y.0), x.1.max(y.1))).collect()
        };
        let reach: Vec<(i64, usize)> = checked.map(|input| rows::extent(input)).reduce(widen)?;
        let stops_short = |constant: i64| {
            let is_between = |reached: i64, costly: i64| reached < constant && constant <= costly;
            let mut pairs =
                (too_costly.extents().iter()).flat_map(|costly| reach.iter().zip(costly));
            pairs.any(|(x, y)| is_between(x.0, y.0) || is_between(x.1 as i64, y.1 as i64))
        };
        let matters =
            |x: i64| x > LARGE || (x >= SMALLEST_THRESHOLD && self.thresholds.contains(&x));
        (self.all.iter().copied()).find(|&x| x > largest || (matters(x) && stops_short(x)))
    }
}
