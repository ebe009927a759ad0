//! Lasker's Nim.

use crate::misere;
use crate::periodicity::Periodicity;
use crate::piles::{left_after, parts, pile_and_rest, split_step, without_order};
use crate::position::{Position, Step, Steps};
use crate::reasons;
use crate::setup::Setup;
use crate::theory::{named, on_demand, Theory};
use crate::values::Table;
use anyhow::{bail, Context, Result};
use gamecore::heap::Move;
use gamecore::{lasker, Game as _, Nimber};
use rules::search::Found;
use std::rc::Rc;

pub fn open(_: &str, _: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Rc::new(Lasker))
}

struct Lasker;

impl Theory for Lasker {
    fn position(&self, piles: &[u64]) -> Result<Rc<dyn Position>> {
        for &pile in piles {
            self.value(&[pile])?;
        }
        Ok(Rc::new(Piles(piles.to_vec())))
    }

    fn names(&self) -> Result<Vec<String>> {
        named(&["heap"])
    }

    fn value(&self, pile: &[u64]) -> Result<u64> {
        let pile: u64 = pile[0];
        let too_large = || format!("a pile of {pile} has the value 2^64, which is too large");
        Ok(lasker::grundy(pile).with_context(too_large)?.0)
    }

    fn table(self: Rc<Self>, last: u64, setup: &Setup) -> Result<Table> {
        self.value(&[last])?;
        on_demand(self, last, setup)
    }

    fn period(&self) -> Result<Option<Periodicity>> {
        Ok(Some(Periodicity::never()))
    }

    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Theory>> {
        let rules =
            |piles: &[u64], found: &mut Found| found.each(lasker::Lasker.moves(piles.to_vec()));
        misere::by_search(self, rules, setup)
    }
}

struct Piles(Vec<u64>);

impl Piles {
    fn describe(&self, step: Move) -> Step {
        split_step(&self.0, step).leaving(Piles)
    }
}

impl Position for Piles {
    fn numbers(&self) -> Vec<u64> {
        self.0.clone()
    }

    fn key(&self) -> Vec<u64> {
        without_order(&self.0)
    }

    fn grundy(&self) -> Option<Nimber> {
        self.0.iter().map(|&pile| lasker::grundy(pile)).sum()
    }

    fn reason(&self) -> String {
        let part = |&pile: &u64| Some((format!("G({pile})"), lasker::grundy(pile)?.0));
        format!(
            "A pile's Grundy value is its size, except that 4k + 3 and 4k + 4 change places.\n{}",
            reasons::sum(self.0.iter().filter_map(part).collect())
        )
    }

    fn moves(&self) -> Steps<'_> {
        Box::new(self.0.iter().enumerate().flat_map(move |(heap, &size)| {
            let takes = (0..size).rev().map(|left| (0, left));
            let splits = (1..=size / 2).map(move |small| (small, size - small));
            takes
                .chain(splits)
                .map(move |leave| self.describe(Move { heap, leave }))
        }))
    }

    fn winning_moves(&self) -> Steps<'_> {
        let moves = lasker::winning_moves(&self.0).into_iter().flatten();
        Box::new(moves.map(|step| self.describe(step)))
    }

    fn move_syntax(&self) -> &'static str {
        "PILE COUNT to take, or PILE 0 PART to split PART off"
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let (heap, rest) = pile_and_rest(&self.0, line, self.move_syntax())?;
        let leave: (u64, u64) = match rest[..] {
            [count @ (1..)] => (0, left_after(&self.0, heap, count)?),
            [0, part @ (1..)] => parts(self.0[heap], part)?,
            _ => bail!("type {}", self.move_syntax()),
        };
        Ok(self.describe(Move { heap, leave }))
    }
}
