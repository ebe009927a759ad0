//! Taking one from each of any choice of piles.

use crate::misere;
use crate::numbers::numbers;
use crate::piles::left_after_each;
use crate::position::{Position, Step, Steps};
use crate::setup::Setup;
use crate::terminal::first_few;
use crate::theory::{named, Theory};
use anyhow::{ensure, Result};
use gamecore::{one_from_each, Game as _, Nimber, Outcome};
use itertools::Itertools;
use rules::search::{Found, Search};
use std::rc::Rc;

pub fn open(_: &str, setup: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Rc::new(OneFromEach(Search::normal(rules, &setup.budget))))
}

fn rules(piles: &[u64], found: &mut Found) -> Result<()> {
    found.each(one_from_each::OneFromEach.moves(piles.to_vec()))
}

/// The theorem gives only the outcome, so a table's values are searched.
struct OneFromEach(Search);

impl Theory for OneFromEach {
    fn position(&self, piles: &[u64]) -> Result<Rc<dyn Position>> {
        Ok(Rc::new(Piles(piles.to_vec())))
    }

    fn names(&self) -> Result<Vec<String>> {
        named(&["a", "b"])
    }

    fn value(&self, piles: &[u64]) -> Result<u64> {
        self.0.value(piles)
    }

    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Theory>> {
        misere::by_search(self, rules, setup)
    }
}

struct Piles(Vec<u64>);

impl Piles {
    fn describe(&self, after: Vec<u64>) -> Step {
        let chosen = (0..after.len()).filter(|&pile| after[pile] < self.0[pile]);
        let chosen: Vec<usize> = chosen.map(|pile| pile + 1).collect();
        let words: String = match &chosen[..] {
            [pile] => format!("take 1 from pile {pile}"),
            piles => format!("take 1 from each of piles {}", piles.iter().join(", ")),
        };
        Step {
            words,
            typed: chosen.iter().join(" "),
            after: Rc::new(Piles(after)),
        }
    }
}

impl Position for Piles {
    fn numbers(&self) -> Vec<u64> {
        self.0.clone()
    }

    fn grundy(&self) -> Option<Nimber> {
        (self.outcome() == Some(Outcome::P)).then_some(Nimber(0))
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(one_from_each::outcome(self.numbers()))
    }

    fn reason(&self) -> String {
        let odd = (1..).zip(&self.0).filter(|&(_, size)| size % 2 == 1);
        let odd: String = first_few(
            odd.map(|(pile, size)| format!("pile {pile} has {size}")),
            10,
        );
        let here: String = if odd.is_empty() {
            "Here all are even, and any move makes one odd.".to_owned()
        } else {
            format!("Here {odd}; taking one from each odd pile makes all even.")
        };
        format!("A position loses exactly when all its piles are even.\n{here}")
    }

    fn moves(&self) -> Steps<'_> {
        let options = one_from_each::OneFromEach.moves(self.numbers());
        Box::new(options.map(|after| self.describe(after)))
    }

    fn winning_moves(&self) -> Steps<'_> {
        Box::new(one_from_each::winning_moves(&self.0).map(|after| self.describe(after)))
    }

    fn move_syntax(&self) -> &'static str {
        "the piles to take one from, as in `1 3`"
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let chosen = numbers(line, self.move_syntax())?.into_iter();
        let after: Vec<u64> = left_after_each(&self.0, chosen.map(|pile| (pile, 1)))?;
        ensure!(after != self.0, "type {}", self.move_syntax());
        Ok(self.describe(after))
    }
}
