//! Fibonacci Nim, and the k-times game, of which it is the case k = 2.

use crate::misere;
use crate::numbers::positive;
use crate::piles::parse_take;
use crate::position::{picture, Position, Step, Steps};
use crate::setup::Setup;
use crate::theory::{named, Theory};
use anyhow::{bail, Context, Result};
use gamecore::fibonacci_nim::FibonacciNim;
use gamecore::{Game as _, Nimber, Outcome, Solved};
use itertools::Itertools;
use rules::search::{Found, Rules, Search};
use std::rc::Rc;

const CLASSIC: u64 = 2;

pub fn open(_: &str, setup: &Setup) -> Result<Rc<dyn Theory>> {
    with_factor(CLASSIC, setup)
}

pub fn open_k_times(factor: &str, setup: &Setup) -> Result<Rc<dyn Theory>> {
    let factor: u64 = positive(factor).context("write k-times:K, as in k-times:3")?;
    with_factor(factor, setup)
}

fn with_factor(factor: u64, setup: &Setup) -> Result<Rc<dyn Theory>> {
    let search = Search::normal(rules(factor)?, &setup.budget);
    Ok(Rc::new(KTimes { factor, search }))
}

fn rules(factor: u64) -> Result<impl Rules> {
    // The moves do not need the sequence.
    let game = FibonacciNim::with_factor(factor, 0)?;
    Ok(move |key: &[u64], found: &mut Found| {
        found.each(game.moves((key[0], key[1])).map(<[u64; 2]>::from))
    })
}

struct KTimes {
    factor: u64,
    /// The theorem gives only the outcome, so a table's values are searched.
    search: Search,
}

impl Theory for KTimes {
    fn position(&self, numbers: &[u64]) -> Result<Rc<dyn Position>> {
        let (stones, most) = match *numbers {
            [stones] => (stones, stones.saturating_sub(1)),
            [stones, most] => (stones, most.min(stones)),
            _ => bail!(
                "a position of this game is one pile, of which the first move must leave some, \
                 or the pile and the most that may be taken now"
            ),
        };
        let theory = Rc::new(FibonacciNim::with_factor(self.factor, stones)?);
        Ok(Rc::new(Pile {
            theory,
            factor: self.factor,
            stones,
            most,
        }))
    }

    fn names(&self) -> Result<Vec<String>> {
        named(&["heap"])
    }

    fn value(&self, pile: &[u64]) -> Result<u64> {
        self.search.value(&[pile[0], pile[0].saturating_sub(1)])
    }

    fn largest_constant(&self) -> u64 {
        self.factor
    }

    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Theory>> {
        misere::by_search(self.clone(), rules(self.factor).ok()?, setup)
    }
}

#[derive(Clone)]
struct Pile {
    theory: Rc<FibonacciNim>,
    factor: u64,
    stones: u64,
    /// The most that the player to move may take.
    most: u64,
}

impl Pile {
    fn describe(&self, take: u64) -> Step {
        let (stones, most) = self.theory.after(self.stones, take);
        Step {
            words: format!("take {take}"),
            typed: take.to_string(),
            after: Rc::new(Pile {
                stones,
                most,
                ..self.clone()
            }),
        }
    }
}

impl Position for Pile {
    fn numbers(&self) -> Vec<u64> {
        vec![self.stones, self.most]
    }

    fn grundy(&self) -> Option<Nimber> {
        (self.outcome() == Some(Outcome::P)).then_some(Nimber(0))
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(self.theory.outcome_of(&(self.stones, self.most)))
    }

    fn reason(&self) -> String {
        let (factor, stones, most) = (self.factor, self.stones, self.most);
        let Some(least) = self.theory.least_winning_take(stones) else {
            return "There is no stone to take.".to_owned();
        };
        let terms: String = match factor {
            CLASSIC => "Fibonacci numbers".to_owned(),
            _ => format!("the losing first piles for k = {factor}"),
        };
        let verdict: &str = if least <= most {
            "so it can be taken"
        } else {
            "which is too few"
        };
        format!(
            "As a sum of {terms}, always choosing the largest that fits, {stones} = {}.\n\
             The least winning take is the smallest term, {least}. This move may take up to {most}, {verdict}.",
            self.theory.terms(stones).join(" + ")
        )
    }

    fn moves(&self) -> Steps<'_> {
        Box::new((1..=self.most).map(|take| self.describe(take)))
    }

    fn winning_moves(&self) -> Steps<'_> {
        let takes = self.theory.winning_takes(self.stones, self.most);
        Box::new(takes.map(|take| self.describe(take)))
    }

    fn move_syntax(&self) -> &'static str {
        "COUNT, the number of stones to take"
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let step = parse_take(&[self.stones], line, self.most, self.move_syntax())?;
        Ok(self.describe(self.stones - step.after[0]))
    }

    fn picture(&self) -> String {
        let pile: String = picture("pile", &[self.stones]);
        format!("{pile}\nat most {} may be taken", self.most)
    }

    fn summary(&self) -> String {
        format!("{} with a limit of {}", self.stones, self.most)
    }
}
