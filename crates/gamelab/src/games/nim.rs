//! Nim and misère Nim, with or without a limit on a move.

use crate::like_nim;
use crate::periodicity::{Periodicity, Repetition};
use crate::piles::{all_takes, parse_take, take_one, take_step, PileStep, TAKE_SYNTAX};
use crate::position::{Position, Step, Steps};
use crate::reasons::{self, Labelled};
use crate::setup::Setup;
use crate::theory::{named, on_demand, Theory};
use crate::values::Table;
use anyhow::Result;
use gamecore::bash::Bash;
use gamecore::{misere_nim, Nimber, Outcome, Play};
use std::rc::Rc;

pub fn open(_: &str, _: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Nim::theory(None, Play::Normal))
}

pub fn open_misere(_: &str, _: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Nim::theory(None, Play::Misere))
}

pub fn with_limit(max_take: u64) -> Rc<dyn Theory> {
    Nim::theory(Some(max_take), Play::Normal)
}

#[derive(Clone, Copy)]
struct Nim {
    limit: Option<u64>,
    play: Play,
}

impl Nim {
    fn theory(limit: Option<u64>, play: Play) -> Rc<dyn Theory> {
        Rc::new(Nim { limit, play })
    }

    fn max_take(self) -> u64 {
        self.limit.unwrap_or(u64::MAX)
    }

    fn one_pile(self) -> Bash {
        Bash::new(self.max_take())
    }
}

impl Theory for Nim {
    fn position(&self, piles: &[u64]) -> Result<Rc<dyn Position>> {
        let (game, piles) = (*self, piles.to_vec());
        Ok(Rc::new(Piles { game, piles }))
    }

    fn names(&self) -> Result<Vec<String>> {
        named(&["heap"])
    }

    fn value(&self, pile: &[u64]) -> Result<u64> {
        let Nimber(value) = self.one_pile().grundy(pile[0]);
        Ok(like_nim::value(self.play, value))
    }

    fn table(self: Rc<Self>, last: u64, setup: &Setup) -> Result<Table> {
        on_demand(self, last, setup)
    }

    fn largest_constant(&self) -> u64 {
        self.limit.unwrap_or(0)
    }

    fn known_period(&self) -> Option<Repetition> {
        self.limit.map(|limit| Repetition {
            preperiod: 0,
            period: Bash::new(limit).period(),
        })
    }

    fn period(&self) -> Result<Option<Periodicity>> {
        let proved: Option<Periodicity> = self.known_period().map(Periodicity::Proved);
        Ok(Some(proved.unwrap_or_else(Periodicity::never)))
    }

    fn is_misere(&self) -> bool {
        self.play == Play::Misere
    }

    fn misere(self: Rc<Self>, _: &Setup) -> Option<Rc<dyn Theory>> {
        Some(Nim::theory(self.limit, Play::Misere))
    }
}

struct Piles {
    game: Nim,
    piles: Vec<u64>,
}

impl Piles {
    fn step(&self, step: PileStep) -> Step {
        step.leaving(|piles| Piles { piles, ..*self })
    }

    fn values(&self) -> impl Iterator<Item = u64> + Clone + '_ {
        let one_pile: Bash = self.game.one_pile();
        self.piles.iter().map(move |&pile| one_pile.grundy(pile).0)
    }

    fn reason_by_remainders(&self) -> String {
        let round: u128 = self.game.one_pile().period();
        let labels = self.piles.iter().map(|pile| format!("{pile} mod {round}"));
        let parts: Vec<Labelled> = labels.zip(self.values()).collect();
        format!(
            "A move and its reply can always add up to {round}, so only the remainder counts.\n{}",
            reasons::sum_under(self.game.play, parts)
        )
    }
}

impl Position for Piles {
    fn numbers(&self) -> Vec<u64> {
        self.piles.clone()
    }

    fn grundy(&self) -> Option<Nimber> {
        like_nim::grundy(self.game.play, self.values())
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(like_nim::outcome(self.game.play, self.values()))
    }

    fn reason(&self) -> String {
        if self.game.limit.is_some() {
            return self.reason_by_remainders();
        }
        let rule: String = if self.game.play == Play::Normal {
            "A position loses exactly when the xor of its piles is 0".to_owned()
        } else if self.piles.iter().any(|&pile| pile > 1) {
            "Some pile exceeds 1, so, as in Nim, the position loses exactly when the xor is 0"
                .to_owned()
        } else {
            let ones: String = reasons::parity(self.piles.iter().sum());
            format!("No pile exceeds 1, so an odd number of stones loses, and {ones}")
        };
        let table: String = reasons::xor_table(reasons::numbered_piles(&self.piles));
        format!("{rule}:\n{table}")
    }

    fn moves(&self) -> Steps<'_> {
        Box::new(all_takes(&self.piles, self.game.max_take()).map(|step| self.step(step)))
    }

    fn winning_moves(&self) -> Steps<'_> {
        let one_pile: Bash = self.game.one_pile();
        let in_pile = move |(pile, target): (usize, u64)| {
            let leave: u64 = one_pile.move_to(self.piles[pile], Nimber(target))?;
            Some(self.step(take_step(&self.piles, pile, leave)))
        };
        let targets = misere_nim::targets(self.values(), self.game.play);
        Box::new(targets.enumerate().filter_map(in_pile))
    }

    fn holding_move(&self) -> Option<Step> {
        take_one(&self.piles).map(|step| self.step(step))
    }

    fn move_syntax(&self) -> &'static str {
        TAKE_SYNTAX
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let step: PileStep = parse_take(&self.piles, line, self.game.max_take(), TAKE_SYNTAX)?;
        Ok(self.step(step))
    }
}
