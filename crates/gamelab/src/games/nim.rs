//! Nim and misère Nim.

use crate::like_nim;
use crate::periodicity::Periodicity;
use crate::piles::{all_takes, parse_take, take_one, take_step, PileStep, TAKE_SYNTAX};
use crate::position::{Position, Step, Steps};
use crate::reasons::xor_table;
use crate::setup::Setup;
use crate::theory::{named, on_demand, Theory};
use crate::values::Table;
use anyhow::Result;
use gamecore::{misere_nim, nim, Nimber, Outcome, Play};
use std::rc::Rc;

pub fn open(_: &str, _: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Rc::new(Nim(Play::Normal)))
}

pub fn open_misere(_: &str, _: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Rc::new(Nim(Play::Misere)))
}

struct Nim(Play);

impl Theory for Nim {
    fn position(&self, piles: &[u64]) -> Result<Rc<dyn Position>> {
        Ok(Rc::new(Piles {
            play: self.0,
            piles: piles.to_vec(),
        }))
    }

    fn names(&self) -> Result<Vec<String>> {
        named(&["heap"])
    }

    fn value(&self, pile: &[u64]) -> Result<u64> {
        Ok(like_nim::value(self.0, pile[0]))
    }

    fn table(self: Rc<Self>, last: u64, setup: &Setup) -> Result<Table> {
        on_demand(self, last, setup)
    }

    fn period(&self) -> Result<Option<Periodicity>> {
        Ok(Some(Periodicity::never()))
    }

    fn is_misere(&self) -> bool {
        self.0 == Play::Misere
    }

    fn misere(self: Rc<Self>, _: &Setup) -> Option<Rc<dyn Theory>> {
        Some(Rc::new(Nim(Play::Misere)))
    }
}

struct Piles {
    play: Play,
    piles: Vec<u64>,
}

impl Piles {
    fn step(&self, step: PileStep) -> Step {
        step.leaving(|piles| Piles { piles, ..*self })
    }
}

impl Position for Piles {
    fn numbers(&self) -> Vec<u64> {
        self.piles.clone()
    }

    fn grundy(&self) -> Option<Nimber> {
        like_nim::grundy(self.play, self.numbers())
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(like_nim::outcome(self.play, self.numbers()))
    }

    fn reason(&self) -> String {
        let rule: String = if self.play == Play::Normal {
            "A position loses exactly when the xor of its piles is 0".to_owned()
        } else if self.piles.iter().any(|&pile| pile > 1) {
            "Some pile exceeds 1, so, as in Nim, the position loses exactly when the xor is 0"
                .to_owned()
        } else {
            let ones: u64 = self.piles.iter().sum();
            let parity: &str = if ones.is_multiple_of(2) {
                "even"
            } else {
                "odd"
            };
            format!("No pile exceeds 1, so an odd number of stones loses, and {ones} is {parity}")
        };
        let rows = (1..).zip(&self.piles);
        let rows = rows.map(|(index, &size)| (format!("pile {index}"), size));
        format!("{rule}:\n{}", xor_table(rows.collect()))
    }

    fn moves(&self) -> Steps<'_> {
        Box::new(all_takes(&self.piles, u64::MAX).map(|step| self.step(step)))
    }

    fn winning_moves(&self) -> Steps<'_> {
        let describe = |step: nim::Move| self.step(take_step(&self.piles, step));
        match self.play {
            Play::Normal => Box::new(nim::winning_moves(&self.piles).map(describe)),
            Play::Misere => Box::new(misere_nim::winning_moves(&self.piles).map(describe)),
        }
    }

    fn holding_move(&self) -> Option<Step> {
        take_one(&self.piles).map(|step| self.step(step))
    }

    fn move_syntax(&self) -> &'static str {
        TAKE_SYNTAX
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        Ok(self.step(parse_take(&self.piles, line, u64::MAX, TAKE_SYNTAX)?))
    }
}
