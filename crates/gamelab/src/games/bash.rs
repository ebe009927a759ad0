//! Bash's game, which is Nim with a limit on a move.

use crate::like_nim;
use crate::numbers::positive;
use crate::periodicity::Repetition;
use crate::piles::{all_takes, parse_take, take_one, take_step, PileStep, TAKE_SYNTAX};
use crate::position::{Position, Step, Steps};
use crate::reasons::{self, Labelled};
use crate::setup::Setup;
use crate::theory::{named, on_demand, Theory};
use crate::values::Table;
use anyhow::{Context, Result};
use gamecore::bash::Bash;
use gamecore::{misere_nim, nim, Nimber, Outcome, Play};
use std::rc::Rc;

pub fn open(max_take: &str, _: &Setup) -> Result<Rc<dyn Theory>> {
    let max_take: u64 = positive(max_take).context("write bash:M, as in bash:3")?;
    Ok(Rc::new(Rules {
        max_take,
        play: Play::Normal,
    }))
}

#[derive(Clone, Copy)]
struct Rules {
    max_take: u64,
    play: Play,
}

impl Rules {
    fn remainder(self, pile: u64) -> u64 {
        Bash::new(self.max_take).grundy(pile).0
    }

    fn round(self) -> u128 {
        Bash::new(self.max_take).period()
    }
}

impl Theory for Rules {
    fn position(&self, piles: &[u64]) -> Result<Rc<dyn Position>> {
        Ok(Rc::new(Piles {
            rules: *self,
            piles: piles.to_vec(),
        }))
    }

    fn names(&self) -> Result<Vec<String>> {
        named(&["heap"])
    }

    fn value(&self, pile: &[u64]) -> Result<u64> {
        Ok(like_nim::value(self.play, self.remainder(pile[0])))
    }

    fn table(self: Rc<Self>, last: u64, setup: &Setup) -> Result<Table> {
        on_demand(self, last, setup)
    }

    fn largest_constant(&self) -> u64 {
        self.max_take
    }

    fn known_period(&self) -> Option<Repetition> {
        Some(Repetition {
            preperiod: 0,
            period: self.round(),
        })
    }

    fn is_misere(&self) -> bool {
        self.play == Play::Misere
    }

    fn misere(self: Rc<Self>, _: &Setup) -> Option<Rc<dyn Theory>> {
        Some(Rc::new(Rules {
            play: Play::Misere,
            ..*self
        }))
    }
}

struct Piles {
    rules: Rules,
    piles: Vec<u64>,
}

impl Piles {
    fn step(&self, step: PileStep) -> Step {
        step.leaving(|piles| Piles { piles, ..*self })
    }

    fn values(&self) -> impl Iterator<Item = u64> + Clone + '_ {
        self.piles.iter().map(|&pile| self.rules.remainder(pile))
    }
}

impl Position for Piles {
    fn numbers(&self) -> Vec<u64> {
        self.piles.clone()
    }

    fn grundy(&self) -> Option<Nimber> {
        like_nim::grundy(self.rules.play, self.values())
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(like_nim::outcome(self.rules.play, self.values()))
    }

    fn reason(&self) -> String {
        let round: u128 = self.rules.round();
        let labels = self.piles.iter().map(|pile| format!("{pile} mod {round}"));
        let parts: Vec<Labelled> = labels.zip(self.values()).collect();
        format!(
            "A move and its reply can always add up to {round}, so only the remainder counts.\n{}",
            reasons::sum_under(self.rules.play, parts)
        )
    }

    fn moves(&self) -> Steps<'_> {
        Box::new(all_takes(&self.piles, self.rules.max_take).map(|step| self.step(step)))
    }

    fn winning_moves(&self) -> Steps<'_> {
        let in_pile = move |(pile, target): (usize, u64)| {
            let leave: u64 =
                Bash::new(self.rules.max_take).move_to(self.piles[pile], Nimber(target))?;
            Some(self.step(take_step(&self.piles, nim::Move { pile, leave })))
        };
        let targets = misere_nim::targets(self.values(), self.rules.play);
        Box::new(targets.enumerate().filter_map(in_pile))
    }

    fn holding_move(&self) -> Option<Step> {
        take_one(&self.piles).map(|step| self.step(step))
    }

    fn move_syntax(&self) -> &'static str {
        TAKE_SYNTAX
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        Ok(self.step(parse_take(
            &self.piles,
            line,
            self.rules.max_take,
            TAKE_SYNTAX,
        )?))
    }
}
