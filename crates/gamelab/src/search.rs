//! Values from the rules alone.
//!
//! Unlike gamecore's solvers, this takes rules that can fail, names a cycle, and keeps every
//! position's moves, so that a script runs only once for a position.

use crate::budget::Budget;
use anyhow::{bail, ensure, Context, Result};
use indexmap::IndexSet;
use itertools::Itertools;
use std::cell::RefCell;
use std::rc::Rc;

/// What storing costs, in steps, so that a limit on steps also bounds memory.
const STEPS_FOR_A_POSITION: u64 = 30;
const STEPS_FOR_A_NUMBER: u64 = 2;

/// A position's index. In a list of moves, its top bit says that the move has another part.
type Id = u32;
const MORE_PARTS: Id = 1 << 31;

/// Rules over positions that are lists of numbers.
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

#[derive(Clone, Copy, PartialEq)]
enum Status {
    Unsolved,
    /// Waiting for its options, so a move back to it closes a cycle.
    Open,
    Solved(u32),
}

#[derive(Clone, Copy)]
struct Node {
    status: Status,
    /// Its part of `Found::parts`, once the rules have been asked.
    moves: Option<(usize, usize)>,
}

/// The positions and moves found so far.
pub struct Found {
    positions: IndexSet<Box<[u64]>, ahash::RandomState>,
    nodes: Vec<Node>,
    parts: Vec<Id>,
    budget: Rc<Budget>,
}

impl Found {
    /// Adds a move to one position.
    pub fn to(&mut self, position: &[u64]) -> Result<()> {
        self.part(position, true)
    }

    /// Adds a move to each of `positions`.
    pub fn each(&mut self, mut positions: impl Iterator<Item = impl AsRef<[u64]>>) -> Result<()> {
        positions.try_for_each(|position| self.to(position.as_ref()))
    }

    /// Adds one of the independent parts that a move leaves.
    pub fn part(&mut self, position: &[u64], is_last: bool) -> Result<()> {
        let id: Id = self.id(position)?;
        self.parts.push(if is_last { id } else { id | MORE_PARTS });
        Ok(())
    }

    fn id(&mut self, position: &[u64]) -> Result<Id> {
        let numbers: u64 = position.len() as u64 * STEPS_FOR_A_NUMBER;
        self.budget.spend(numbers)?;
        if let Some(index) = self.positions.get_index_of(position) {
            return Ok(index as Id);
        }
        self.budget.spend(STEPS_FOR_A_POSITION + 2 * numbers)?;
        ensure!(
            self.nodes.len() < MORE_PARTS as usize,
            "a search cannot hold more than {MORE_PARTS} positions"
        );
        self.positions.insert(position.into());
        self.nodes.push(Node {
            status: Status::Unsolved,
            moves: None,
        });
        Ok(self.nodes.len() as Id - 1)
    }

    fn status(&self, part: Id) -> Status {
        self.nodes[(part & !MORE_PARTS) as usize].status
    }

    fn position(&self, part: Id) -> &[u64] {
        &self.positions[(part & !MORE_PARTS) as usize]
    }
}

fn split_into_moves(parts: &[Id]) -> impl Iterator<Item = &[Id]> {
    parts.split_inclusive(|part| part & MORE_PARTS == 0)
}

/// A memoised depth-first search, without recursion.
pub struct Search {
    rules: Box<dyn Rules>,
    /// The value of a position without a move.
    value_at_the_end: u32,
    found: RefCell<Found>,
}

impl Search {
    /// A search for Grundy values.
    pub fn normal(rules: impl Rules + 'static, budget: &Rc<Budget>) -> Search {
        Search {
            rules: Box::new(rules),
            value_at_the_end: 0,
            found: RefCell::new(Found {
                positions: IndexSet::default(),
                nodes: Vec::new(),
                parts: Vec::new(),
                budget: budget.clone(),
            }),
        }
    }

    /// A search for misère values. These cannot be xored, so every move must be to one position.
    pub fn misere(rules: impl Rules + 'static, budget: &Rc<Budget>) -> Search {
        Search {
            value_at_the_end: 1,
            ..Search::normal(rules, budget)
        }
    }

    /// Solves `position` and all that can follow it.
    pub fn value(&self, position: &[u64]) -> Result<u64> {
        let found: &mut Found = &mut self.found.borrow_mut();
        let root: Id = found.id(position)?;
        // Each open position, and how many of its moves' parts are solved.
        let mut path: Vec<(Id, usize)> = Vec::new();
        let result: Result<u32> = self.descend(found, root, &mut path);
        for (id, _) in path {
            found.nodes[id as usize].status = Status::Unsolved;
        }
        result.map(u64::from)
    }

    fn descend(&self, found: &mut Found, root: Id, path: &mut Vec<(Id, usize)>) -> Result<u32> {
        if let Status::Solved(value) = found.status(root) {
            return Ok(value);
        }
        let mut value: u32 = 0;
        path.push((root, 0));
        while let Some((id, solved)) = path.last_mut() {
            found.nodes[*id as usize].status = Status::Open;
            let (start, end) = self
                .expand(found, *id)
                .with_context(|| format!("at {}", self.rules.show(found.position(*id))))?;
            let parts: &[Id] = &found.parts[start..end];
            let is_solved = |&&part: &&Id| matches!(found.status(part), Status::Solved(_));
            *solved += parts[*solved..].iter().take_while(is_solved).count();
            match parts.get(*solved) {
                Some(&part) if found.status(part) == Status::Open => {
                    bail!("{}", self.cycle(found, path, part & !MORE_PARTS))
                }
                Some(&part) => path.push((part & !MORE_PARTS, 0)),
                None => {
                    value = self.mex(found, parts);
                    found.nodes[*id as usize].status = Status::Solved(value);
                    path.pop();
                }
            }
        }
        Ok(value)
    }

    fn expand(&self, found: &mut Found, id: Id) -> Result<(usize, usize)> {
        if let Some(moves) = found.nodes[id as usize].moves {
            return Ok(moves);
        }
        let (start, position) = (found.parts.len(), found.position(id).to_vec());
        self.rules.moves(&position, found)?;
        let moves = (start, found.parts.len());
        found.nodes[id as usize].moves = Some(moves);
        Ok(moves)
    }

    fn mex(&self, found: &Found, parts: &[Id]) -> u32 {
        if parts.is_empty() {
            return self.value_at_the_end;
        }
        let value = |&part: &Id| match found.status(part) {
            Status::Solved(value) => gamecore::Nimber(value.into()),
            Status::Unsolved | Status::Open => unreachable!("the options are solved first"),
        };
        let options = split_into_moves(parts).map(|parts| parts.iter().map(value).sum());
        gamecore::mex(options).0 as u32
    }

    fn cycle(&self, found: &Found, path: &[(Id, usize)], again: Id) -> String {
        const MOST_SHOWN: usize = 8;
        let show = |id: Id| self.rules.show(found.position(id));
        let ids = path.iter().map(|open| open.0);
        let mut cycle = ids.skip_while(|&id| id != again).map(show);
        let shown: String = cycle.by_ref().take(MOST_SHOWN).join(" -> ");
        let rest: &str = cycle.next().map_or("", |_| " -> ...");
        format!(
            "the moves go round in a cycle, so play need not end: {shown}{rest} -> {}",
            show(again)
        )
    }

    /// The index of a position that [`Search::value`] has come to. It stays the same.
    pub fn index(&self, position: &[u64]) -> u64 {
        let index = self.found.borrow().positions.get_index_of(position);
        index.expect("every position that can follow is solved") as u64
    }

    pub fn position_at(&self, index: u64) -> Vec<u64> {
        self.found.borrow().position(index as Id).to_vec()
    }

    pub fn value_at(&self, index: u64) -> u64 {
        match self.found.borrow().status(index as Id) {
            Status::Solved(value) => value.into(),
            Status::Unsolved | Status::Open => unreachable!("only solved positions are asked for"),
        }
    }

    pub fn has_moves_at(&self, index: u64) -> bool {
        let moves = self.found.borrow().nodes[index as usize].moves;
        moves.is_some_and(|(start, end)| start < end)
    }

    /// Visits the moves of a solved position, each as the indices of the parts that it leaves.
    pub fn each_move_at(
        &self,
        index: u64,
        mut visit: impl FnMut(&[u64]) -> Result<()>,
    ) -> Result<()> {
        let found = self.found.borrow();
        let (start, end) = found.nodes[index as usize].moves.unwrap_or_default();
        let mut indices: Vec<u64> = Vec::new();
        for parts in split_into_moves(&found.parts[start..end]) {
            let left = parts
                .iter()
                .filter(|&&part| !found.position(part).is_empty());
            indices.clear();
            indices.extend(left.map(|part| u64::from(part & !MORE_PARTS)));
            visit(&indices)?;
        }
        Ok(())
    }
}
