//! What one run of the rules has found.

use crate::budget::Budget;
use anyhow::Result;
use std::rc::Rc;

/// A move takes a step, and another for each so many numbers in it.
const NUMBERS_IN_A_STEP: usize = 4;

/// One of the positions that a move leaves.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    /// Where it ends among the numbers.
    pub end: usize,
    /// Whether it is its move's last.
    pub is_last: bool,
}

/// The moves from a position. A position is a *key*: a row of numbers that only the rules read.
pub struct Found {
    /// The keys of the parts, end to end.
    pub(crate) numbers: Vec<u64>,
    pub(crate) parts: Vec<Part>,
    /// In a game with scores, what each move gains.
    pub(crate) gains: Vec<i64>,
    /// The position's value, if the game ends here.
    pub(crate) ending: Option<i64>,
    pub(crate) budget: Rc<Budget>,
}

impl Found {
    pub(crate) fn new(budget: &Rc<Budget>) -> Found {
        Found {
            numbers: Vec::new(),
            parts: Vec::new(),
            gains: Vec::new(),
            ending: None,
            budget: budget.clone(),
        }
    }

    /// Adds a move to one position.
    pub fn to(&mut self, position: &[u64]) -> Result<()> {
        self.numbers.extend(position);
        self.end_part(true);
        self.budget.spend(1 + position.len() as u64)
    }

    /// Adds a move to each of `positions`.
    pub fn each(&mut self, mut positions: impl Iterator<Item = impl AsRef<[u64]>>) -> Result<()> {
        positions.try_for_each(|position| self.to(position.as_ref()))
    }

    /// Makes a part of the numbers added since the last. A move that leaves nothing has an empty one.
    #[inline]
    pub(crate) fn end_part(&mut self, is_last: bool) {
        let end: usize = self.numbers.len();
        self.parts.push(Part { end, is_last });
    }

    /// Adds a move that leaves `parts`, whose keys `write` appends.
    pub(crate) fn split<T>(&mut self, parts: &[T], write: impl Fn(&T, &mut Vec<u64>)) {
        for (left, part) in (0..parts.len()).rev().zip(parts) {
            write(part, &mut self.numbers);
            self.end_part(left == 0);
        }
        if parts.is_empty() {
            self.end_part(true);
        }
    }

    /// The steps for the moves so far.
    #[inline]
    pub(crate) fn steps(&self) -> u64 {
        (self.parts.len() + self.numbers.len() / NUMBERS_IN_A_STEP) as u64
    }

    pub(crate) fn clear(&mut self) {
        self.numbers.clear();
        self.parts.clear();
        self.gains.clear();
        self.ending = None;
    }

    /// Each part's key, and whether it is its move's last.
    pub(crate) fn keys(&self) -> impl Iterator<Item = (&[u64], bool)> {
        let mut start: usize = 0;
        self.parts.iter().map(move |&Part { end, is_last }| {
            let key: &[u64] = &self.numbers[start..end];
            start = end;
            (key, is_last)
        })
    }
}
