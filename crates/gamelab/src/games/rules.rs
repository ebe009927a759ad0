//! A game from a rules file.

use crate::game::Game;
use crate::misere;
use crate::position::Position;
use crate::script::{count_of_numbers, Parts, Script};
use crate::search::{Found, Search};
use crate::setup::Setup;
use crate::terminal::{quote, tell};
use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;
use std::rc::Rc;

pub fn open(path: &str, setup: &Setup) -> Result<Rc<dyn Game>> {
    ensure!(!path.is_empty(), "write rules:FILE, or rules:- for stdin");
    let script = Rc::new(Script::read(path, &setup.budget)?);
    let search = Rc::new(Search::normal(script.clone(), &setup.budget));
    Ok(Rc::new(Scripted { script, search }))
}

struct Scripted {
    script: Rc<Script>,
    search: Rc<Search>,
}

impl Game for Scripted {
    fn position(&self, numbers: &[u64]) -> Result<Rc<dyn Position>> {
        let start: Vec<u64> = self.script.start(numbers)?;
        self.search.value(&start)?;
        Ok(Rc::new(Parts {
            script: self.script.clone(),
            search: self.search.clone(),
            parts: vec![self.search.index(&start)],
        }))
    }

    fn read(&self, words: &[String]) -> Result<Vec<u64>> {
        let names: &[String] = self.script.names();
        ensure!(
            words.len() == names.len(),
            "a position of this game is {} ({}), not {}",
            count_of_numbers(names.len()),
            names.join(" "),
            words.len()
        );
        let integer = |word: &String| {
            let (least, most) = (i64::MIN, i64::MAX);
            let unfit = |_| anyhow!("{} is not an integer from {least} to {most}", quote(word));
            word.parse().map(i64::cast_unsigned).map_err(unfit)
        };
        let numbers: Vec<u64> = words.iter().map(integer).try_collect()?;
        if !self.is_valid(&numbers)? {
            tell(format_args!(
                "note: valid({}) is false, so the rules may not be meant for this position\n",
                words.join(", ")
            ));
        }
        Ok(numbers)
    }

    fn names(&self) -> Result<Vec<String>> {
        Ok(self.script.names().to_vec())
    }

    fn is_valid(&self, numbers: &[u64]) -> Result<bool> {
        self.script.is_valid(numbers)
    }

    fn value(&self, numbers: &[u64]) -> Result<u64> {
        self.search.value(&self.script.start(numbers)?)
    }

    fn largest_constant(&self) -> u64 {
        self.script.largest_constant
    }

    /// The parts of a misère position are not independent, so they are searched together.
    fn misere(self: Rc<Self>, setup: &Setup) -> Option<Rc<dyn Game>> {
        let search: Rc<Search> = self.search.clone();
        let rules = move |parts: &[u64], found: &mut Found| {
            let mut after: Vec<u64> = Vec::new();
            for (at, &part) in parts.iter().enumerate().dedup_by(|a, b| a.1 == b.1) {
                search.each_move_at(part, |left| {
                    after.clear();
                    after.extend(parts[..at].iter().chain(&parts[at + 1..]));
                    after.extend(left.iter().filter(|&&part| search.has_moves_at(part)));
                    after.sort_unstable();
                    found.to(&after)
                })?;
            }
            Ok(())
        };
        misere::by_search(self, rules, setup)
    }
}
