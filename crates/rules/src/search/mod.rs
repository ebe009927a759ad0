//! Values from the rules alone.
//!
//! Unlike gamecore's solvers, this takes rules that can fail, names a cycle, and counts its steps.

mod found;
mod keys;
mod walk;

pub use found::Found;

use crate::budget::Budget;
use anyhow::Result;
use itertools::Itertools;
use keys::Id;
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;
use walk::Walk;

/// The error for rules under which play need not end.
#[derive(Debug)]
pub struct Cycle(String);

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the moves go round in a cycle, so play need not end: ")?;
        f.write_str(&self.0)
    }
}

impl std::error::Error for Cycle {}

/// Rules over positions that are rows of numbers.
pub trait Rules {
    /// Gives every move from `position` to `found`.
    fn moves(&self, position: &[u64], found: &mut Found) -> Result<()>;

    /// The position, for a message.
    fn show(&self, position: &[u64]) -> String {
        position.iter().join(" ")
    }
}

impl<F: Fn(&[u64], &mut Found) -> Result<()>> Rules for F {
    fn moves(&self, position: &[u64], found: &mut Found) -> Result<()> {
        self(position, found)
    }
}

/// How a position's value follows from those of its options.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Rule {
    /// The least that is missing, where the parts of a move are xored.
    Mex,
    /// The most that the player to move can make of a move's gain less the opponent's value.
    Best,
}

/// A memoised depth-first search, without recursion. It asks the rules once for each position.
pub struct Search(RefCell<Walk>);

impl Search {
    /// A search for Grundy values.
    pub fn normal(rules: impl Rules + 'static, budget: &Rc<Budget>) -> Search {
        Search::new(Rc::new(rules), Rule::Mex, 0, budget)
    }

    /// A search for misère values. These cannot be xored, so every move must be to one position.
    pub fn misere(rules: impl Rules + 'static, budget: &Rc<Budget>) -> Search {
        Search::new(Rc::new(rules), Rule::Mex, 1, budget)
    }

    /// A position without a move has the value `stuck`.
    pub(crate) fn new(rules: Rc<dyn Rules>, rule: Rule, stuck: i64, budget: &Rc<Budget>) -> Search {
        Search(Walk::new(rules, rule, stuck, Found::new(budget)).into())
    }

    /// Solves `position` and all that can follow it. That is free if it has been done.
    pub fn value(&self, position: &[u64]) -> Result<u64> {
        Ok(self.0.borrow_mut().value(position)?.cast_unsigned())
    }

    /// A number for a position that has been solved. It stays the same.
    pub(crate) fn index(&self, position: &[u64]) -> u64 {
        let id: Option<Id> = self.0.borrow().keys.find(position);
        id.expect("every position that can follow is solved").into()
    }

    pub(crate) fn position_at(&self, index: u64) -> Vec<u64> {
        self.0.borrow().keys.key(index as Id).to_vec()
    }
}
