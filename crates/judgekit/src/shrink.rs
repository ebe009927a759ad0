//! Makes a failing input smaller while it fails in the same way and the statement allows it.

use crate::{Arena, Failure, Fault, Parts, Statement};
use anyhow::Result;
use std::collections::BTreeMap;
use std::ops::Range;
use std::time::{Duration, Instant};

/// How long the search for a smaller failing input may take.
pub const SHRINKING_TIME: Duration = Duration::from_secs(10);
/// The most runs. Unless time runs out first, a seed therefore always gives the same result.
const EFFORT: usize = 300;

struct Shrinker<'a, S: Statement> {
    arena: &'a Arena,
    statement: &'a S,
    best: Failure<S::Case>,
    runs: usize,
    deadline: Instant,
}

impl Arena {
    /// The smallest failure that `failure` leads to. It tells of its progress on stderr.
    pub fn shrink<S: Statement>(
        &self,
        statement: &S,
        failure: Failure<S::Case>,
    ) -> Result<Failure<S::Case>> {
        eprintln!("found a difference; shrinking it for up to {SHRINKING_TIME:?}");
        let mut shrinker = Shrinker {
            arena: self,
            statement,
            best: failure,
            runs: 0,
            deadline: Instant::now() + SHRINKING_TIME,
        };
        shrinker.leap()?;
        loop {
            let before: Vec<S::Case> = shrinker.best.cases.clone();
            shrinker.round()?;
            if shrinker.best.cases == before {
                break;
            }
        }
        if Instant::now() >= shrinker.deadline {
            eprintln!("the time for shrinking ran out, so a smaller input may fail too");
        }
        Ok(shrinker.best)
    }
}

impl<S: Statement> Shrinker<'_, S> {
    fn is_spent(&self) -> bool {
        self.runs >= EFFORT || Instant::now() >= self.deadline
    }

    fn parts(&self, index: usize) -> Parts {
        self.statement.parts(&self.best.cases[index])
    }

    /// Moves to the cases that `edit` makes if they fail too, and says whether they did.
    fn attempt(&mut self, edit: impl FnOnce(&mut Vec<S::Case>)) -> Result<bool> {
        if self.is_spent() {
            return Ok(false);
        }
        let mut cases: Vec<S::Case> = self.best.cases.clone();
        edit(&mut cases);
        if cases.is_empty() || cases == self.best.cases {
            return Ok(false);
        }
        let Some(input) = self.statement.input(&cases) else {
            return Ok(false);
        };
        self.runs += 1;
        let expected = |input: &str, time: Duration| self.statement.expected(&cases, input, time);
        let failure = self.arena.play_until(self.deadline, input, expected)?;
        let Some(verdict) = failure.filter(|it| it.fault == self.best.verdict.fault) else {
            return Ok(false);
        };
        self.best = Failure { cases, verdict };
        Ok(true)
    }

    fn attempt_in(&mut self, index: usize, edit: impl FnOnce(&mut Parts)) -> Result<bool> {
        let statement: &S = self.statement;
        self.attempt(|cases| {
            let mut parts: Parts = statement.parts(&cases[index]);
            edit(&mut parts);
            if let Some(case) = statement.case_of(parts) {
                cases[index] = case;
            }
        })
    }

    fn leap(&mut self) -> Result<()> {
        let leaps = self.statement.leaps(&self.best.cases);
        for leap in leaps.into_iter().take(EFFORT / 4) {
            if self.attempt(|cases| *cases = leap)? {
                break;
            }
        }
        Ok(())
    }

    fn round(&mut self) -> Result<()> {
        self.remove_cases()?;
        for index in 0..self.best.cases.len().min(EFFORT) {
            self.remove_items(index)?;
            // Changing all values at once keeps what relates them: an xor of 0, a gap.
            let changes: [fn(i128) -> i128; 3] = [|it| it / 2, |it| it % 16, |it| it.min(2)];
            for change in changes {
                while self.attempt_in(index, |parts| change_all(parts, change))? {}
            }
            for bit in (0..u64::BITS).rev() {
                let clear = |it: i128| it.signum() * (it.abs() & !(1 << bit));
                self.attempt_in(index, |parts| change_all(parts, clear))?;
            }
            for (slot, value) in self.parts(index).concat().into_iter().enumerate() {
                self.lower(index, slot, value)?;
            }
        }
        Ok(())
    }

    fn remove_cases(&mut self) -> Result<()> {
        let statement: &S = self.statement;
        self.attempt(|cases| cases.sort_by_cached_key(|case| size(&statement.parts(case))))?;
        // Where each case has as many lines, the first wrong line tells the first wrong case.
        let Failure { cases, verdict } = &self.best;
        if verdict.fault == Some(Fault::WrongAnswer) {
            let lines_each: usize = (verdict.expected.lines().count() / cases.len()).max(1);
            let index: usize = (verdict.agreement().0 / lines_each).min(cases.len() - 1);
            self.attempt(|cases| *cases = vec![cases.swap_remove(index)])?;
        }
        self.remove_runs(self.best.cases.len(), |shrinker, run| {
            shrinker.attempt(|cases| drop(cases.drain(run)))
        })
    }

    /// Shortens each list alone, and lists of one length together, as a list of pairs needs.
    fn remove_items(&mut self, index: usize) -> Result<()> {
        let mut by_length: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for (part, items) in self.parts(index).iter().enumerate() {
            by_length.entry(items.len()).or_default().push(part);
        }
        let mut groups: Vec<Vec<usize>> =
            by_length.into_values().filter(|it| it.len() > 1).collect();
        groups.sort();
        groups.extend((0..self.parts(index).len()).map(|part| vec![part]));
        for group in groups {
            self.remove_runs(self.parts(index)[group[0]].len(), |shrinker, run| {
                shrinker.attempt_in(index, |parts| {
                    for &part in &group {
                        parts[part].drain(run.clone());
                    }
                })
            })?;
        }
        Ok(())
    }

    /// Has `remove` try ever shorter runs of `length` things. Later ones go first, because the
    /// earlier cases are the smaller.
    fn remove_runs(
        &mut self,
        mut length: usize,
        remove: impl Fn(&mut Self, Range<usize>) -> Result<bool>,
    ) -> Result<()> {
        let mut width: usize = length.next_power_of_two() / 2;
        while width > 0 {
            for start in (0..length).step_by(width).rev() {
                let end: usize = length.min(start + width);
                if remove(self, start..end)? {
                    length -= end - start;
                }
            }
            width /= 2;
        }
        Ok(())
    }

    /// Bisects one value towards 0, trying the smallest ones first.
    fn lower(&mut self, index: usize, slot: usize, value: i128) -> Result<()> {
        const TRIED_FIRST: i128 = 3;
        let (mut passing, mut failing): (i128, i128) = (0, value.abs());
        while passing < failing && !self.is_spent() {
            let tried: i128 = if passing < TRIED_FIRST {
                passing
            } else {
                passing.midpoint(failing)
            };
            let set = |parts: &mut Parts| {
                let target = parts.iter_mut().flatten().skip(slot).take(1);
                target.for_each(|it| *it = value.signum() * tried);
            };
            if self.attempt_in(index, set)? {
                failing = tried;
            } else {
                passing = tried + 1;
            }
        }
        Ok(())
    }
}

fn size(parts: &Parts) -> (usize, Option<i128>) {
    let values = || parts.iter().flatten();
    (values().count(), values().map(|it| it.abs()).max())
}

fn change_all(parts: &mut Parts, change: impl Fn(i128) -> i128) {
    parts.iter_mut().flatten().for_each(|it| *it = change(*it));
}
