//! Picks, among thousands of features, the few that together decide a table's values.
//!
//! A set decides the values if rows that agree in its features never differ in value. That says
//! the more, the fewer groups of rows it leaves.

use super::features;
use super::goal::{Goal, Row};
use crate::expr::Expr;
use crate::numbers::scramble;
use crate::operators::{Binary, Cost};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use std::borrow::Cow;

const ROWS: usize = 1_500;
/// Longer lists and larger items take too long, and seldom agree in a feature.
const LONGEST: usize = 24;
const LARGEST: u64 = 100_000;
const CHEAPEST: usize = 200;
const LARGEST_SET: usize = 4;
/// In looks at a row.
const WORK: usize = 60_000_000;
/// A set must leave at most this many groups for a hundred rows.
const MOST_GROUPS_PERCENT: usize = 75;
/// A unit of cost counts as much as this factor in the number of groups.
const GROUPS_PER_COST: f64 = 1.25;
/// Sets this much costlier than the first to be found are not tried.
const PATIENCE: Cost = 5;
const SLOTS: usize = 4_096;

struct Column {
    feature: Expr,
    cost: Cost,
    /// For each row, a hash of the feature's value, in which no two columns agree.
    keys: Vec<u32>,
}

/// The features that differ on the table, cheapest first.
pub struct Features {
    columns: Vec<Column>,
    values: Vec<u64>,
}

impl Features {
    pub fn of(goal: &Goal) -> Features {
        let length = |row: &&Row| row.at.lists.iter().map(Vec::len).sum::<usize>();
        let rows = goal.rows[..goal.learnable].iter();
        let rows = rows.filter(|row| length(row) <= LONGEST && row.at.size() <= LARGEST);
        // Small rows agree in the most, so they rule a set out soonest.
        let rows: Vec<&Row> = rows
            .take(ROWS)
            .sorted_by_key(|row| row.at.size() + length(row) as u64)
            .collect();
        let mut columns: Vec<(Cost, Expr, Vec<u64>)> = Vec::new();
        let all: Vec<Expr> = features::all(goal.table);
        for features in all.chunk_by(|x, y| x.series() == y.series()) {
            let lists = rows
                .iter()
                .map(|row| features[0].series().map(|series| series.items(row.at)));
            let lists: Vec<Cow<[u64]>> = lists.map(Option::unwrap_or_default).collect();
            for feature in features {
                let values = rows
                    .iter()
                    .zip(&lists)
                    .map(|(row, items)| feature.value_over(items, row.at));
                if let Some(values) = values.collect::<Option<Vec<u64>>>() {
                    columns.push((feature.cost(), feature.clone(), values));
                }
            }
        }
        // Of a length or a sum, often only the parity matters, and it leaves far fewer groups.
        let parities =
            columns
                .iter()
                .filter(|column| column.0 <= 3)
                .map(|(cost, feature, values)| {
                    let parity: Expr = feature.clone().with(Binary::Remainder, 2);
                    (cost + 1, parity, values.iter().map(|x| x % 2).collect())
                });
        columns.extend(parities.collect_vec());
        columns.sort_by_key(|column| column.0);
        let mut seen: FxHashSet<u64> = FxHashSet::default();
        columns.retain(|(_, _, values)| {
            !values.iter().all_equal()
                && seen.insert(values.iter().fold(0, |all, x| scramble(all ^ x)))
        });
        let column = |((cost, feature, values), salt): ((Cost, Expr, Vec<u64>), u64)| {
            let key = |value: &u64| scramble(scramble(salt) ^ value) as u32;
            Column {
                feature,
                cost,
                keys: values.iter().map(key).collect(),
            }
        };
        Features {
            columns: columns.into_iter().zip(0..).map(column).collect(),
            values: rows.iter().map(|row| row.value).collect(),
        }
    }

    pub fn cheapest(&self) -> impl Iterator<Item = &Expr> {
        let features = self.columns.iter().map(|column| &column.feature);
        features
            .filter(|x| !matches!(x, Expr::Binary(..)))
            .take(CHEAPEST)
    }

    /// Sets of features that decide the values, the most telling first.
    pub fn deciding_sets(&self) -> Vec<Vec<Expr>> {
        let mut search = Search {
            features: self,
            work_left: WORK,
            slots: vec![(0, 0, 0); SLOTS],
            turn: 0,
            most_groups: self.values.len() * MOST_GROUPS_PERCENT / 100,
            found: Vec::new(),
        };
        let mut last: Cost = self.columns.last().map_or(0, |x| x.cost) * LARGEST_SET as Cost;
        let mut total: Cost = 0;
        while total < last && search.work_left > 0 {
            total += 1;
            search.extend(&mut Vec::new(), &vec![0; self.values.len()], total);
            if search
                .found
                .iter()
                .any(|found| found.1 * 4 < self.values.len())
            {
                last = last.min(total + PATIENCE);
            }
        }
        let doubt = |(set, groups): &(Vec<usize>, usize)| {
            let cost: Cost = set.iter().map(|&index| self.columns[index].cost).sum();
            *groups as f64 * GROUPS_PER_COST.powi(cost as i32)
        };
        // The cheapest set may leave many groups, but it gives the plainest formulas.
        let cheapest: Option<(Vec<usize>, usize)> = search.found.first().cloned();
        search.found.sort_by(|x, y| doubt(x).total_cmp(&doubt(y)));
        if let Some(place) = search
            .found
            .iter()
            .position(|x| Some(x) == cheapest.as_ref())
            .filter(|&x| x > 2)
        {
            search.found[2..=place].rotate_right(1);
        }
        let features = |set: &[usize]| {
            set.iter()
                .map(|&x| self.columns[x].feature.clone())
                .collect_vec()
        };
        // Sets that leave as many groups nearly always leave the same ones.
        let mut alike: FxHashMap<usize, usize> = FxHashMap::default();
        search
            .found
            .retain(|found| *alike.entry(found.1).and_modify(|x| *x += 1).or_insert(1) <= 2);
        search
            .found
            .iter()
            .take(8)
            .map(|found| features(&found.0))
            .collect()
    }
}

struct Search<'a> {
    features: &'a Features,
    work_left: usize,
    /// A hash table of groups: the turn that filled the slot, the group's key, and its first row.
    slots: Vec<(u32, u32, u32)>,
    turn: u32,
    most_groups: usize,
    /// Each set, by its columns, with its number of groups.
    found: Vec<(Vec<usize>, usize)>,
}

impl Search<'_> {
    /// Tries the sets that add later columns, which cost `rest` in all, to `set`, whose rows have `keys`.
    fn extend(&mut self, set: &mut Vec<usize>, keys: &[u32], rest: Cost) {
        let columns: &[Column] = &self.features.columns;
        let from: usize = set.last().map_or(0, |last| last + 1);
        for (index, column) in columns.iter().enumerate().skip(from) {
            if column.cost > rest || self.work_left == 0 {
                return;
            }
            set.push(index);
            if column.cost == rest {
                if let Some(groups) = self.groups(keys, &column.keys).filter(|_| self.is_new(set)) {
                    self.found.push((set.clone(), groups));
                }
            } else if set.len() < LARGEST_SET && column.cost * 2 <= rest && self.is_new(set) {
                let keys: Vec<u32> = keys.iter().zip(&column.keys).map(|(x, y)| x ^ y).collect();
                self.extend(set, &keys, rest - column.cost);
            }
            set.pop();
        }
    }

    /// Whether no part of `set` is known to decide the values.
    fn is_new(&self, set: &[usize]) -> bool {
        !self
            .found
            .iter()
            .any(|found| found.0.iter().all(|index| set.contains(index)))
    }

    /// How many groups the two keys together leave, if they decide the values.
    fn groups(&mut self, keys: &[u32], more: &[u32]) -> Option<usize> {
        let values: &[u64] = &self.features.values;
        let (mut groups, mut looks): (usize, usize) = (0, 0);
        self.turn += 1;
        let decides: bool = keys.iter().zip(more).zip(0..).all(|((x, y), row)| {
            let (key, mut slot): (u32, usize) = (x ^ y, (x ^ y) as usize % SLOTS);
            looks += 1;
            while self.slots[slot].0 == self.turn && self.slots[slot].1 != key {
                slot = (slot + 1) % SLOTS;
            }
            if self.slots[slot].0 != self.turn {
                self.slots[slot] = (self.turn, key, row);
                groups += 1;
            }
            groups <= self.most_groups
                && values[self.slots[slot].2 as usize] == values[row as usize]
        });
        self.work_left = self.work_left.saturating_sub(looks + 8);
        decides.then(|| {
            // A set with many more groups than a cheaper one has no chance.
            self.most_groups = self.most_groups.min(groups * 2);
            groups
        })
    }
}
