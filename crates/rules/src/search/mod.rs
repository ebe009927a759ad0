//! Values from the rules alone.
//!
//! Unlike gamecore's solvers, this takes rules that can fail, names a cycle, and counts its steps.

mod found;
mod keys;

pub use found::Found;

use crate::budget::{Budget, OutOfSteps};
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use keys::{Id, Keys};
use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;

/// What storing costs, in steps, so that a limit on steps also bounds memory.
const STEPS_FOR_A_POSITION: u64 = 24;
const STEPS_FOR_A_NUMBER: u64 = 2;

const LONGEST_KEY: usize = 1 << 20;

/// In a list of moves, an id's top bit says that the move has another part.
const MORE_PARTS: Id = 1 << 31;

/// In place of a value: not yet asked, and waiting for its options.
const UNSOLVED: i64 = i64::MIN;
const OPEN: i64 = i64::MIN + 1;

/// The error for rules under which play need not end.
#[derive(Debug)]
pub struct Cycle(String);

impl fmt::Display for Cycle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Cycle(positions) = self;
        write!(
            f,
            "the moves go round in a cycle, so play need not end: {positions}"
        )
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

/// A position that waits for its options.
struct Open {
    id: Id,
    /// Where its moves start among the waiting ones, and the first that may be unsolved.
    start: usize,
    next: usize,
}

struct State {
    keys: Keys,
    values: Vec<i64>,
    found: Found,
    path: Vec<Open>,
    /// The moves of the open positions, and their gains if the game has scores.
    waiting: Vec<Id>,
    gains: Vec<i64>,
    seen: Vec<bool>,
}

/// A memoised depth-first search, without recursion. It asks the rules once for each position.
pub struct Search {
    rules: Box<dyn Rules>,
    rule: Rule,
    value_without_a_move: i64,
    state: RefCell<State>,
}

impl Search {
    /// A search for Grundy values.
    pub fn normal(rules: impl Rules + 'static, budget: &Rc<Budget>) -> Search {
        Search::new(rules, Rule::Mex, 0, budget)
    }

    /// A search for misère values. These cannot be xored, so every move must be to one position.
    pub fn misere(rules: impl Rules + 'static, budget: &Rc<Budget>) -> Search {
        Search::new(rules, Rule::Mex, 1, budget)
    }

    pub(crate) fn new(
        rules: impl Rules + 'static,
        rule: Rule,
        value_without_a_move: i64,
        budget: &Rc<Budget>,
    ) -> Search {
        Search {
            rules: Box::new(rules),
            rule,
            value_without_a_move,
            state: RefCell::new(State {
                keys: Keys::default(),
                values: Vec::new(),
                found: Found::new(budget),
                path: Vec::new(),
                waiting: Vec::new(),
                gains: Vec::new(),
                seen: Vec::new(),
            }),
        }
    }

    /// Solves `position` and all that can follow it. That is free if it has been done.
    pub fn value(&self, position: &[u64]) -> Result<u64> {
        let state: &mut State = &mut self.state.borrow_mut();
        let State {
            keys,
            values,
            found,
            ..
        } = state;
        let root: Id = id_of(position, keys, values, &found.budget)?;
        let result: Result<()> = self.descend(state, root);
        for open in state.path.drain(..) {
            state.values[open.id as usize] = UNSOLVED;
        }
        state.waiting.clear();
        state.gains.clear();
        result.map(|()| state.values[root as usize].cast_unsigned())
    }

    /// A number for a position that has been solved. It stays the same.
    pub(crate) fn index(&self, position: &[u64]) -> u64 {
        let id: Option<Id> = self.state.borrow().keys.find(position);
        id.expect("every position that can follow is solved").into()
    }

    pub(crate) fn position_at(&self, index: u64) -> Vec<u64> {
        self.state.borrow().keys.key(index as Id).to_vec()
    }

    fn descend(&self, state: &mut State, root: Id) -> Result<()> {
        if state.values[root as usize] == UNSOLVED {
            self.open(state, root)?;
        }
        while let Some(Open { id, start, next }) = state.path.last_mut() {
            let mut options = state.waiting[*next..].iter().map(|part| part & !MORE_PARTS);
            match options.find_position(|&option| state.values[option as usize] <= OPEN) {
                Some((_, option)) if state.values[option as usize] == OPEN => {
                    bail!(self.cycle(state, option))
                }
                Some((skipped, option)) => {
                    *next += skipped + 1;
                    self.open(state, option)?;
                }
                None => {
                    let (id, start): (Id, usize) = (*id, *start);
                    state.values[id as usize] = match self.rule {
                        _ if start == state.waiting.len() => self.value_without_a_move,
                        Rule::Mex => mex(state, start),
                        Rule::Best => {
                            best(state, start).with_context(|| self.too_large(state, id))?
                        }
                    };
                    state.waiting.truncate(start);
                    state.gains.truncate(start);
                    state.path.pop();
                }
            }
        }
        Ok(())
    }

    fn open(&self, state: &mut State, id: Id) -> Result<()> {
        let State {
            keys,
            values,
            found,
            waiting,
            ..
        } = state;
        found.clear();
        self.rules
            .moves(keys.key(id), found)
            .with_context(|| format!("at {}", self.rules.show(keys.key(id))))?;
        if let Some(value) = found.ending {
            ensure!(value > OPEN && -value > OPEN, self.too_large(state, id));
            state.values[id as usize] = value;
            return Ok(());
        }
        let (start, mut next): (usize, Option<usize>) = (waiting.len(), None);
        waiting.reserve(found.parts.len());
        for (key, is_last) in found.keys() {
            let option: Id = id_of(key, keys, values, &found.budget)?;
            if values[option as usize] <= OPEN {
                next.get_or_insert(waiting.len());
            }
            waiting.push(if is_last { option } else { option | MORE_PARTS });
        }
        state.gains.extend(&found.gains);
        values[id as usize] = OPEN;
        let next: usize = next.unwrap_or(waiting.len());
        state.path.push(Open { id, start, next });
        Ok(())
    }

    fn too_large(&self, state: &State, id: Id) -> String {
        let position: String = self.rules.show(state.keys.key(id));
        format!("at {position}: the score overflows 64 bits")
    }

    fn cycle(&self, state: &State, again: Id) -> Cycle {
        const MOST_SHOWN: usize = 8;
        let show = |id: Id| self.rules.show(state.keys.key(id));
        let ids = state.path.iter().map(|open| open.id);
        let mut cycle = ids.skip_while(|&id| id != again).map(show);
        let shown: String = cycle.by_ref().take(MOST_SHOWN).join(" -> ");
        let rest: &str = cycle.next().map_or("", |_| " -> ...");
        Cycle(format!("{shown}{rest} -> {}", show(again)))
    }
}

#[inline(always)]
fn id_of(key: &[u64], keys: &mut Keys, values: &mut Vec<i64>, budget: &Budget) -> Result<Id> {
    match keys.find(key) {
        Some(id) => Ok(id),
        None => new_id(key, keys, values, budget),
    }
}

#[inline(never)]
fn new_id(key: &[u64], keys: &mut Keys, values: &mut Vec<i64>, budget: &Budget) -> Result<Id> {
    ensure!(
        key.len() <= LONGEST_KEY,
        OutOfSteps(format!(
            "a position has over {LONGEST_KEY} items, so the game is endless or too large"
        ))
    );
    budget.spend(STEPS_FOR_A_POSITION + STEPS_FOR_A_NUMBER * key.len() as u64)?;
    ensure!(
        values.len() < MORE_PARTS as usize,
        "a search cannot hold more than {MORE_PARTS} positions"
    );
    values.push(UNSOLVED);
    Ok(keys.add(key))
}

fn mex(state: &mut State, start: usize) -> i64 {
    let parts: &[Id] = &state.waiting[start..];
    state.seen.clear();
    state.seen.resize(parts.len(), false);
    let mut sum: i64 = 0;
    for &part in parts {
        sum ^= state.values[(part & !MORE_PARTS) as usize];
        if part & MORE_PARTS == 0 {
            if let Some(seen) = state.seen.get_mut(sum as usize) {
                *seen = true;
            }
            sum = 0;
        }
    }
    state.seen.iter().take_while(|&&seen| seen).count() as i64
}

/// `None` on an overflow.
fn best(state: &State, start: usize) -> Option<i64> {
    let mut best: i64 = i64::MIN;
    for (at, &option) in state.waiting.iter().enumerate().skip(start) {
        let gain: i64 = state.gains.get(at).copied().unwrap_or(0);
        best = best.max(gain.checked_sub(state.values[option as usize])?);
    }
    (best > OPEN && -best > OPEN).then_some(best)
}
