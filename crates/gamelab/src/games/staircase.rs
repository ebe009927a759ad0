//! Staircase Nim. Users count stairs from 1, which is the bottom.

use crate::misere;
use crate::numbers::numbers;
use crate::position::{picture, Position, Step, Steps};
use crate::reasons::xor_table;
use crate::setup::Setup;
use crate::theory::{named, Theory};
use anyhow::{bail, ensure, Result};
use gamecore::staircase::{self, Move};
use gamecore::Nimber;
use rules::search::Found;
use std::rc::Rc;

pub fn open(_: &str, _: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Rc::new(Staircase))
}

struct Staircase;

impl Theory for Staircase {
    fn position(&self, stairs: &[u64]) -> Result<Rc<dyn Position>> {
        let total: u128 = stairs.iter().copied().map(u128::from).sum();
        ensure!(
            total <= u64::MAX.into(),
            "all the balls end on one stair, so together they can be at most {}",
            u64::MAX
        );
        Ok(Rc::new(Stairs(stairs.to_vec())))
    }

    fn names(&self) -> Result<Vec<String>> {
        named(&["a", "b", "c"])
    }

    fn value(&self, stairs: &[u64]) -> Result<u64> {
        Ok(staircase::grundy(stairs.iter().copied()).0)
    }

    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Theory>> {
        let rules = |stairs: &[u64], found: &mut Found| {
            let stairs = Stairs(stairs.to_vec());
            found.each(stairs.legal().map(|step| stairs.after(step).key()))
        };
        misere::by_search(self, rules, setup)
    }
}

struct Stairs(Vec<u64>);

impl Stairs {
    fn legal(&self) -> impl Iterator<Item = Move> + '_ {
        (1..self.0.len())
            .flat_map(|stair| (1..=self.0[stair]).map(move |balls| Move { stair, balls }))
    }

    fn after(&self, Move { stair, balls }: Move) -> Stairs {
        let mut stairs: Vec<u64> = self.0.clone();
        stairs[stair] -= balls;
        stairs[stair - 1] += balls;
        Stairs(stairs)
    }

    fn describe(&self, step: Move) -> Step {
        let (from, balls) = (step.stair + 1, step.balls);
        Step {
            words: format!("move {balls} from stair {from} to stair {}", step.stair),
            typed: format!("{from} {balls}"),
            after: Rc::new(self.after(step)),
        }
    }
}

impl Position for Stairs {
    fn numbers(&self) -> Vec<u64> {
        self.0.clone()
    }

    /// The balls at the bottom are out of play.
    fn key(&self) -> Vec<u64> {
        [&[0], &self.0[1..]].concat()
    }

    fn grundy(&self) -> Option<Nimber> {
        Some(staircase::grundy(self.numbers()))
    }

    fn reason(&self) -> String {
        let even = (1..).zip(&self.0).skip(1).step_by(2);
        let rows = even.map(|(stair, &balls)| (format!("stair {stair}"), balls));
        format!(
            "Balls moved onto an even stair can be moved on at once, so this is Nim on the even stairs.\n\
             A position loses exactly when their xor is 0:\n{}",
            xor_table(rows.collect())
        )
    }

    fn moves(&self) -> Steps<'_> {
        Box::new(self.legal().map(|step| self.describe(step)))
    }

    fn winning_moves(&self) -> Steps<'_> {
        Box::new(staircase::winning_moves(&self.0).map(|step| self.describe(step)))
    }

    fn move_syntax(&self) -> &'static str {
        "STAIR COUNT, as in `3 2` to move 2 balls from stair 3 down to stair 2"
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let [from, balls] = numbers(line, self.move_syntax())?[..] else {
            bail!("type {}", self.move_syntax());
        };
        let top: u64 = self.0.len() as u64;
        ensure!(from != 1, "stair 1 is the bottom, so its balls stay");
        ensure!(
            (2..=top).contains(&from),
            "there is no stair {from}; the stairs are 1 to {top}"
        );
        let stair: usize = from as usize - 1;
        ensure!(balls >= 1, "a move takes at least 1");
        ensure!(
            balls <= self.0[stair],
            "stair {from} has only {}",
            self.0[stair]
        );
        Ok(self.describe(Move { stair, balls }))
    }

    fn picture(&self) -> String {
        picture("stair", &self.0)
    }
}
