//! Moore's Nim.

use crate::misere;
use crate::numbers::{numbers, positive};
use crate::piles::left_after_each;
use crate::position::{Position, Step, Steps};
use crate::reasons::{binary_table, numbered_piles};
use crate::setup::Setup;
use crate::theory::{named, Theory};
use anyhow::{ensure, Context, Result};
use gamecore::moore::Moore;
use gamecore::{Game as _, Nimber, Outcome, Solved};
use itertools::Itertools;
use rules::search::{Found, Rules, Search};
use std::rc::Rc;

pub fn open(max_piles: &str, setup: &Setup) -> Result<Rc<dyn Theory>> {
    let max_piles: u64 = positive(max_piles).context("write moore:K, as in moore:2")?;
    let search = Search::normal(rules(max_piles), &setup.budget);
    Ok(Rc::new(MooresNim { max_piles, search }))
}

fn rules(max_piles: u64) -> impl Rules {
    move |piles: &[u64], found: &mut Found| found.each(Moore::new(max_piles).moves(piles.to_vec()))
}

struct MooresNim {
    max_piles: u64,
    /// The theorem gives only the outcome, so a table's values are searched.
    search: Search,
}

impl Theory for MooresNim {
    fn position(&self, piles: &[u64]) -> Result<Rc<dyn Position>> {
        let (max_piles, theory) = (self.max_piles, Moore::new(self.max_piles));
        Ok(Rc::new(Piles {
            max_piles,
            theory,
            piles: piles.to_vec(),
        }))
    }

    /// With fewer than k + 1 piles, one move takes everything.
    fn names(&self) -> Result<Vec<String>> {
        let names: [&str; 4] = ["a", "b", "c", "d"];
        ensure!(
            self.max_piles < names.len() as u64,
            "a table of moore:K has K + 1 piles, so K can be at most 3"
        );
        named(&names[..=self.max_piles as usize])
    }

    fn value(&self, piles: &[u64]) -> Result<u64> {
        self.search.value(piles)
    }

    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Theory>> {
        misere::by_search(self.clone(), rules(self.max_piles), setup)
    }
}

struct Piles {
    max_piles: u64,
    theory: Moore,
    piles: Vec<u64>,
}

impl Piles {
    fn describe(&self, piles: Vec<u64>) -> Step {
        let counts = std::iter::zip(&self.piles, &piles).map(|(before, after)| before - after);
        let takes = (1..).zip(counts).filter(|&(_, count)| count > 0);
        let words = |(pile, count): (u64, u64)| format!("{count} from pile {pile}");
        let typed = |(pile, count): (u64, u64)| format!("{pile} {count}");
        Step {
            words: format!("take {}", takes.clone().map(words).join(" and ")),
            typed: takes.map(typed).join(", "),
            after: Rc::new(Piles { piles, ..*self }),
        }
    }
}

impl Position for Piles {
    fn numbers(&self) -> Vec<u64> {
        self.piles.clone()
    }

    fn grundy(&self) -> Option<Nimber> {
        (self.outcome() == Some(Outcome::P)).then_some(Nimber(0))
    }

    fn outcome(&self) -> Option<Outcome> {
        Some(self.theory.outcome_of(&self.piles))
    }

    fn reason(&self) -> String {
        let bits: usize = self.piles.iter().fold(1, |all, pile| all | pile).ilog2() as usize + 1;
        let round: u128 = u128::from(self.max_piles) + 1;
        let verdict: &str = if self.outcome() == Some(Outcome::P) {
            "divides all"
        } else {
            "does not divide all"
        };
        format!(
            "A position loses exactly when {round} divides the number of ones in every binary column:\n{}\n\
             From the left, the counts of ones are {}, and {round} {verdict} of them.",
            binary_table(&numbered_piles(&self.piles)),
            self.theory.column_counts(&self.piles)[..bits].iter().rev().join(", ")
        )
    }

    fn moves(&self) -> Steps<'_> {
        let options = self.theory.moves(self.numbers());
        Box::new(options.map(|after| self.describe(after)))
    }

    fn winning_moves(&self) -> Steps<'_> {
        let options = self.theory.winning_options(&self.piles);
        Box::new(options.map(|after| self.describe(after)))
    }

    fn move_syntax(&self) -> &'static str {
        "PILE COUNT for each pile that you take from, as in `1 2, 3 1`"
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        let typed: Vec<u64> = numbers(line, self.move_syntax())?;
        ensure!(
            !typed.is_empty() && typed.len().is_multiple_of(2),
            "type {}",
            self.move_syntax()
        );
        let most: u64 = self.max_piles;
        ensure!(
            typed.len() as u64 / 2 <= most,
            "a move takes from at most {most} of the piles"
        );
        let after: Vec<u64> = left_after_each(&self.piles, typed.into_iter().tuples())?;
        Ok(self.describe(after))
    }
}
