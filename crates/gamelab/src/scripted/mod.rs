//! A game from a rules file, as the commands show it.

mod parts;
mod tables;
mod typing;

pub use tables::{has_rows, numbers, rows};

use crate::position::Position;
use crate::setup::Setup;
use crate::terminal::{read_text, source_name, tell};
use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use parts::Parts;
use rules::typed::Type;
use rules::{Kind, Parameter, Script, Solver, Value};
use std::rc::Rc;

/// A script is typed by hand, perhaps with a pasted table.
const MOST_MEBIBYTES: u64 = 16;

pub fn read(path: &str, setup: &Setup) -> Result<Rc<Script>> {
    ensure!(!path.is_empty(), "write rules:FILE, or rules:- for stdin");
    let script: Result<Script> = Script::compile(
        source_name(path),
        &read_text(path, MOST_MEBIBYTES)?,
        &setup.budget,
    );
    script.map(Rc::new)
}

/// The position for the words of a POSITION argument, solved.
pub fn position(script: Rc<Script>, words: &[String], setup: &Setup) -> Result<Rc<dyn Position>> {
    let solver = Solver::new(script.clone(), setup.misere)?;
    let input: Vec<Value> = input(&script, words)?;
    if !script.is_valid(&input)? {
        tell(format_args!(
            "note: valid({}) is false, so the rules may not be meant for this position\n",
            words.join(", ")
        ));
    }
    let parts: Vec<rules::Position> = vec![script.start(&input)?];
    solver.answer_at(&parts)?;
    Ok(Rc::new(Parts {
        solver: Rc::new(solver),
        parts,
        gained: 0,
    }))
}

fn input(script: &Script, words: &[String]) -> Result<Vec<Value>> {
    let parameters: &[Parameter] = script.parameters();
    if let [only @ Parameter {
        kind: Kind::List { .. } | Kind::Piles { .. },
        ..
    }] = parameters
    {
        let items: String = words
            .iter()
            .map(|word| word.trim_end_matches(','))
            .join(",");
        return Ok(vec![only.parse(&items)?]);
    }
    if words.len() != parameters.len() {
        let (count, names) = (
            parameters.len(),
            parameters.iter().map(|each| &each.name).join(" "),
        );
        let (noun, lists) = if has_rows(script) {
            ("value", "; write a list as 3,4,5")
        } else {
            ("number", "")
        };
        let plural: &str = if count == 1 { "" } else { "s" };
        bail!(
            "a position of this game is {count} {noun}{plural} ({names}), not {}{lists}",
            words.len()
        );
    }
    let value = |(parameter, word): (&Parameter, &String)| match script.has_input() {
        true => parameter.parse(word),
        false => Value::parse(Type::Number, word),
    };
    parameters.iter().zip(words).map(value).collect()
}
