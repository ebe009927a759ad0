//! Misère play by a search of whole positions, for games that have no theorem for it.

use crate::position::{Position, Step, Steps};
use crate::reasons;
use crate::setup::Setup;
use crate::theory::Theory;
use anyhow::{Context, Result};
use gamecore::{Nimber, Outcome};
use rules::search::{Rules, Search};
use std::rc::Rc;

/// `normal` with the last move losing. `rules` works on the keys of its positions.
pub fn by_search(
    normal: Rc<dyn Theory>,
    rules: impl Rules + 'static,
    setup: &Setup,
) -> Option<Rc<dyn Theory>> {
    let search = Rc::new(Search::misere(rules, &setup.budget));
    Some(Rc::new(Misere { normal, search }))
}

struct Misere {
    normal: Rc<dyn Theory>,
    search: Rc<Search>,
}

impl Misere {
    fn solve(&self, numbers: &[u64]) -> Result<(Rc<dyn Position>, u64)> {
        let normal: Rc<dyn Position> = self.normal.position(numbers)?;
        let value: Result<u64> = self.search.value(&normal.key());
        Ok((
            normal,
            value.context("--misere needs a search of this game")?,
        ))
    }
}

impl Theory for Misere {
    fn position(&self, numbers: &[u64]) -> Result<Rc<dyn Position>> {
        Ok(Rc::new(Searched {
            normal: self.solve(numbers)?.0,
            search: self.search.clone(),
        }))
    }

    fn read(&self, words: &[String]) -> Result<Vec<u64>> {
        self.normal.read(words)
    }

    fn names(&self) -> Result<Vec<String>> {
        self.normal.names()
    }

    fn is_valid(&self, numbers: &[u64]) -> Result<bool> {
        self.normal.is_valid(numbers)
    }

    fn value(&self, numbers: &[u64]) -> Result<u64> {
        Ok(self.solve(numbers)?.1)
    }

    fn largest_constant(&self) -> u64 {
        self.normal.largest_constant()
    }

    fn is_misere(&self) -> bool {
        true
    }
}

/// A position with its usual moves and words, and its outcome from the search.
struct Searched {
    normal: Rc<dyn Position>,
    search: Rc<Search>,
}

impl Searched {
    fn wrap(&self, step: Step) -> Step {
        let search: Rc<Search> = self.search.clone();
        step.leaving(|normal| Searched { normal, search })
    }
}

impl Position for Searched {
    fn numbers(&self) -> Vec<u64> {
        self.normal.numbers()
    }

    fn grundy(&self) -> Option<Nimber> {
        None
    }

    fn outcome(&self) -> Option<Outcome> {
        let value: Result<u64> = self.search.value(&self.normal.key());
        Some(Nimber(value.expect("every position that can follow is solved")).outcome())
    }

    fn reason(&self) -> String {
        reasons::misere(self)
    }

    fn moves(&self) -> Steps<'_> {
        Box::new(self.normal.moves().map(|step| self.wrap(step)))
    }

    fn move_syntax(&self) -> &'static str {
        self.normal.move_syntax()
    }

    fn parse_move(&self, line: &str) -> Result<Step> {
        Ok(self.wrap(self.normal.parse_move(line)?))
    }

    fn picture(&self) -> String {
        self.normal.picture()
    }

    fn summary(&self) -> String {
        self.normal.summary()
    }

    fn to_json(&self) -> serde_json::Value {
        self.normal.to_json()
    }
}
