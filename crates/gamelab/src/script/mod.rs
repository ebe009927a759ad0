//! A rules file: a Rhai script with `fn moves`, and perhaps `fn start` and `fn valid`.
//!
//! A script's numbers are `i64`. Elsewhere in gamelab they are the `u64` with the same bits.

mod constants;
mod engine;
mod habits;
mod parts;
mod run;
mod shift;
mod source;

pub use parts::Parts;

use crate::budget::Budget;
use crate::search::{Found, Rules};
use crate::terminal::{read_text, source_name, tell};
use anyhow::{anyhow, bail, ensure, Context, Result};
use engine::Engine;
use itertools::Itertools;
use rhai::Dynamic;
use source::Token;
use std::rc::Rc;

pub const MOST_NUMBERS: usize = 4;

pub struct Script {
    engine: Engine,
    /// The parameters of `moves`.
    pub position_names: Vec<String>,
    /// The parameters of `start`, if there is one.
    start_names: Option<Vec<String>>,
    has_valid: bool,
    pub largest_constant: u64,
}

impl Script {
    pub fn read(path: &str, budget: &Rc<Budget>) -> Result<Script> {
        // Code copied from a web page or typed with an input method has spaces that Rhai refuses.
        let is_space = |c: char| c.is_whitespace() && !c.is_ascii();
        let text: String = read_text(path, 1024)?.replace(is_space, " ");
        let name: &str = source_name(path);
        let engine = Engine::compile(name, &text, budget)?;
        let tokens: Vec<Token> = source::tokens(&text);
        let mut script =
            Script::from_functions(engine, &tokens).with_context(|| name.to_owned())?;
        for doubt in habits::doubts(&tokens) {
            tell(format_args!("warning: {name}: {doubt}\n"));
        }
        script.engine.run_top_level(script.position_names.len())?;
        Ok(script)
    }

    fn from_functions(engine: Engine, tokens: &[Token]) -> Result<Script> {
        let Some(position_names) = parameters(&engine, "moves")? else {
            bail!("there is no `fn moves`; the least rules are: fn moves(n) {{ if n > 0 {{ to(n - 1) }} }}");
        };
        let start_names: Option<Vec<String>> = parameters(&engine, "start")?;
        let valid_names: Option<Vec<String>> = parameters(&engine, "valid")?;
        let (model, count) = match &start_names {
            Some(names) => ("start", names.len()),
            None => ("moves", position_names.len()),
        };
        ensure!(
            valid_names
                .as_ref()
                .is_none_or(|names| names.len() == count),
            "`fn valid` must take {}, as `fn {model}` does",
            count_of_numbers(count)
        );
        Ok(Script {
            engine,
            position_names,
            start_names,
            has_valid: valid_names.is_some(),
            largest_constant: constants::largest(tokens),
        })
    }

    /// The names of the numbers that the commands take.
    pub fn names(&self) -> &[String] {
        self.start_names.as_ref().unwrap_or(&self.position_names)
    }

    pub fn is_valid(&self, numbers: &[u64]) -> Result<bool> {
        if !self.has_valid {
            return Ok(true);
        }
        let answer = |value: Dynamic| {
            let wrong = |kind: &str| {
                anyhow!("`fn valid` must give true or false, not a value of type {kind}")
            };
            value.as_bool().map_err(wrong)
        };
        let is_valid: Result<bool> = self.engine.call("valid", numbers).and_then(answer);
        is_valid.with_context(|| format!("in valid({})", signed(numbers).join(", ")))
    }

    /// The position for the numbers that the commands take.
    pub fn start(&self, numbers: &[u64]) -> Result<Vec<u64>> {
        if self.start_names.is_none() {
            return Ok(numbers.to_vec());
        }
        let mut position: Vec<u64> = Vec::new();
        let read = |value: Dynamic| {
            run::push_position(&value, self.position_names.len(), &mut position)
                .map_err(|why| anyhow!("`fn start` must give a position, but {why}"))
        };
        let result: Result<()> = self.engine.call("start", numbers).and_then(read);
        result.with_context(|| format!("in start({})", signed(numbers).join(", ")))?;
        Ok(position)
    }
}

impl Rules for Rc<Script> {
    fn moves(&self, position: &[u64], found: &mut Found) -> Result<()> {
        // `split([])` leaves this, which has no move.
        if position.is_empty() {
            return Ok(());
        }
        self.engine.moves(position, found)
    }

    fn show(&self, position: &[u64]) -> String {
        format!("moves({})", signed(position).join(", "))
    }
}

/// The parameters of the script's function `name`, if it has one.
fn parameters(engine: &Engine, name: &str) -> Result<Option<Vec<String>>> {
    let Ok(names) = engine.parameters(name).at_most_one() else {
        bail!("there is more than one `fn {name}`");
    };
    let count: usize = names.as_ref().map_or(1, Vec::len);
    ensure!(
        (1..=MOST_NUMBERS).contains(&count),
        "`fn {name}` must take 1 to {MOST_NUMBERS} numbers, not {count}"
    );
    Ok(names)
}

/// The numbers as the script sees them.
pub fn signed(numbers: &[u64]) -> impl Iterator<Item = i64> + '_ {
    numbers.iter().map(|number| number.cast_signed())
}

pub fn count_of_numbers(count: usize) -> String {
    format!("{count} number{}", if count == 1 { "" } else { "s" })
}
