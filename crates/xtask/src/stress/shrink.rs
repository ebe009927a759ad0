//! Makes a failing input smaller while it fails in the same way and stays within the bounds.

use super::arena::Arena;
use super::SHRINKING_TIME;
use crate::generate::{pack, tiny, Generator};
use anyhow::Result;
use judgekit::{Case, Shape, Verdict};
use std::time::Instant;

/// The most runs. Unless time runs out first, a seed therefore always gives the same result.
const EFFORT: usize = 300;

struct Shrinker<'a> {
    arena: &'a Arena,
    shape: &'a Shape,
    cases: Vec<Case>,
    failure: Verdict,
    runs: usize,
    deadline: Instant,
}

pub fn shrink(arena: &Arena, shape: &Shape, cases: Vec<Case>, failure: Verdict) -> Result<Verdict> {
    eprintln!("found a difference; shrinking it for up to {SHRINKING_TIME:?}");
    let mut shrinker = Shrinker {
        arena,
        shape,
        cases,
        failure,
        runs: 0,
        deadline: Instant::now() + SHRINKING_TIME,
    };
    // A program that always fails needs no search.
    if !shrinker.attempt(tiny(shape, 1))? {
        shrinker.try_smaller_landmarks()?;
        loop {
            let before = shrinker.cases.clone();
            shrinker.round()?;
            if shrinker.cases == before {
                break;
            }
        }
    }
    if Instant::now() >= shrinker.deadline {
        eprintln!("the time for shrinking ran out, so a smaller input may fail too");
    }
    Ok(shrinker.failure)
}

impl Shrinker<'_> {
    fn is_spent(&self) -> bool {
        self.runs >= EFFORT || Instant::now() >= self.deadline
    }

    /// Moves to `cases` if they fail too, and says whether they did.
    fn attempt(&mut self, cases: Vec<Case>) -> Result<bool> {
        if self.is_spent() || cases == self.cases || !self.shape.allows(&cases) {
            return Ok(false);
        }
        self.runs += 1;
        let failure = self
            .arena
            .play_until(self.deadline, self.shape.render(&cases))?;
        let Some(failure) = failure.filter(|it| it.fault == self.failure.fault) else {
            return Ok(false);
        };
        (self.cases, self.failure) = (cases, failure);
        Ok(true)
    }

    fn attempt_edit(&mut self, edit: impl FnOnce(&mut Vec<Case>)) -> Result<bool> {
        if self.is_spent() {
            return Ok(false);
        }
        let mut cases = self.cases.clone();
        edit(&mut cases);
        self.attempt(cases)
    }

    /// A fault at a sharp position often shows at a smaller one, which no small step leads to.
    fn try_smaller_landmarks(&mut self) -> Result<()> {
        let ([only], shape) = (&self.cases[..], self.shape) else {
            return Ok(());
        };
        let mut landmarks = Generator::new(shape, 0).landmarks();
        landmarks.retain(|case| size(case) < size(only));
        landmarks.sort_by_cached_key(size);
        for cases in pack(shape, landmarks).take(EFFORT / 4) {
            if self.attempt(cases)? {
                break;
            }
        }
        Ok(())
    }

    fn round(&mut self) -> Result<()> {
        self.attempt_edit(|cases| cases.sort_by_cached_key(size))?;
        self.remove_runs(|cases| cases)?;
        for index in 0..self.cases.len() {
            self.remove_runs(|cases| &mut cases[index].list)?;
            // Changing all values at once keeps what relates them: an xor of 0, a gap.
            let changes: [fn(u64) -> u64; 3] = [|it| it / 2, |it| it % 16, |it| it.min(2)];
            for change in changes {
                while self.attempt_edit(|cases| {
                    values(&mut cases[index]).for_each(|it| *it = change(*it))
                })? {}
            }
            for bit in (0..u64::BITS).rev() {
                self.attempt_edit(|cases| {
                    values(&mut cases[index]).for_each(|it| *it &= !(1 << bit))
                })?;
            }
            for slot in 0..values(&mut self.cases[index]).count().min(EFFORT) {
                self.lower(index, slot)?;
            }
        }
        Ok(())
    }

    /// Cuts ever shorter runs out of the vector that `part` picks. Later ones go first, because
    /// the earlier cases are the smaller.
    fn remove_runs<T>(&mut self, part: impl Fn(&mut Vec<Case>) -> &mut Vec<T>) -> Result<()> {
        let mut run = part(&mut self.cases).len().next_power_of_two() / 2;
        while run > 0 {
            let length = part(&mut self.cases).len();
            for start in (0..length).step_by(run).rev() {
                let end = (start + run).min(part(&mut self.cases).len());
                self.attempt_edit(|cases| drop(part(cases).drain(start..end)))?;
            }
            run /= 2;
        }
        Ok(())
    }

    /// Bisects one value down, trying the smallest ones first.
    fn lower(&mut self, index: usize, slot: usize) -> Result<()> {
        let set = |value: u64| {
            move |cases: &mut Vec<Case>| {
                values(&mut cases[index])
                    .skip(slot)
                    .take(1)
                    .for_each(|it| *it = value)
            }
        };
        let mut failing = values(&mut self.cases[index])
            .nth(slot)
            .map_or(0, |value| *value);
        let mut passing = 0;
        while passing < failing {
            let value = if passing < 3 {
                passing
            } else {
                passing.midpoint(failing)
            };
            if self.attempt_edit(set(value))? {
                failing = value;
            } else {
                passing = value + 1;
            }
        }
        Ok(())
    }
}

fn size(case: &Case) -> (usize, Option<u64>) {
    (
        case.list.len(),
        case.numbers.iter().chain(&case.list).max().copied(),
    )
}

fn values(case: &mut Case) -> impl Iterator<Item = &mut u64> {
    case.numbers.iter_mut().chain(&mut case.list)
}
