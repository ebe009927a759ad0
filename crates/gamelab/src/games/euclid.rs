//! Euclid's game.

use crate::misere;
use crate::piles::{parse_take, take_step, PileStep};
use crate::position::{Position, Step, Steps};
use crate::setup::Setup;
use crate::theory::{named, Theory};
use anyhow::{bail, ensure, Result};
use gamecore::{euclid, Game as _, Nimber, Solved};
use rules::search::Found;
use std::rc::Rc;

pub fn open(_: &str, _: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Rc::new(Euclid))
}

struct Euclid;

impl Theory for Euclid {
    fn position(&self, numbers: &[u64]) -> Result<Rc<dyn Position>> {
        let &[a, b] = numbers else {
            bail!("a position of euclid is two piles, as in: euclid 25 7");
        };
        Ok(Rc::new(Pair(a, b)))
    }

    fn names(&self) -> Result<Vec<String>> {
        named(&["a", "b"])
    }

    fn is_valid(&self, piles: &[u64]) -> Result<bool> {
        Ok(!piles.contains(&0))
    }

    fn value(&self, piles: &[u64]) -> Result<u64> {
        Ok(euclid::grundy(piles[0], piles[1]).0)
    }

    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Theory>> {
        let rules = |piles: &[u64], found: &mut Found| {
            let options = euclid::Euclid.moves((piles[0], piles[1]));
            found.each(options.map(|(a, b)| Pair(a, b).key()))
        };
        misere::by_search(self, rules, setup)
    }
}

struct Pair(u64, u64);

fn step(step: PileStep) -> Step {
    step.leaving(|piles| Pair(piles[0], piles[1]))
}

impl Pair {
    fn describe(&self, (a, b): (u64, u64)) -> Step {
        let (pile, leave) = if a < self.0 { (0, a) } else { (1, b) };
        step(take_step(&self.numbers(), pile, leave))
    }
}

impl Position for Pair {
    fn numbers(&self) -> Vec<u64> {
        vec![self.0, self.1]
    }

    /// Of two equal piles, a move may empty either.
    fn key(&self) -> Vec<u64> {
        vec![self.0.max(self.1), self.0.min(self.1)]
    }

    fn grundy(&self) -> Option<Nimber> {
        Some(euclid::grundy(self.0, self.1))
    }

    fn reason(&self) -> String {
        let (small, large) = (self.0.min(self.1), self.0.max(self.1));
        if small == 0 {
            return "A pile is empty, so the game is over.".to_owned();
        }
        if large.is_multiple_of(small) {
            return format!("{small} divides {large}, so one move empties a pile.");
        }
        let gap: u64 = large - small;
        let product: u128 = u128::from(large) * u128::from(gap);
        let square: u128 = u128::from(small).pow(2);
        let (sign, side) = if product > square {
            ('>', "above")
        } else {
            ('<', "below")
        };
        format!(
            "Unequal piles lose exactly when the larger is below phi times the smaller.\n\
             {large} is {side} {small} * phi, because {large} * ({large} - {small}) = {product} {sign} {square} = {small} * {small}."
        )
    }

    fn moves(&self) -> Steps<'_> {
        let options = euclid::Euclid.moves((self.0, self.1));
        Box::new(options.map(|after| self.describe(after)))
    }

    fn winning_moves(&self) -> Steps<'_> {
        let pair: (u64, u64) = (self.0, self.1);
        let only: Option<(u64, u64)> = euclid::Euclid.winning_options(&pair).next();
        Box::new(only.into_iter().map(|after| self.describe(after)))
    }

    fn move_syntax(&self) -> &'static str {
        "PILE COUNT, where COUNT is a multiple of the other pile"
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let taken: PileStep = parse_take(&self.numbers(), line, u64::MAX, self.move_syntax())?;
        let (count, other): (u64, u64) = match self.0 - taken.after[0] {
            0 => (self.1 - taken.after[1], self.0),
            count => (count, self.1),
        };
        ensure!(
            count.is_multiple_of(other),
            "{count} is not a multiple of {other}, the other pile"
        );
        Ok(step(taken))
    }
}
