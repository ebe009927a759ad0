//! Slips: what Rhai reads otherwise than its author will expect.
//!
//! What can mean two things is refused. What is read as written, but is probably not meant, gets a
//! warning. The interpreter refuses the slips that show only in a run.

mod below_zero;
mod changes;
mod grouping;
mod habits;
mod types;

pub use below_zero::BelowZero;
pub use habits::remedy;

use crate::syntax::tree::{Function, Tree};
use crate::syntax::Mark;
use anyhow::{bail, Result};
use std::collections::BTreeSet;

/// A line, and what is wrong there.
type Slip = (usize, String);

const MOVES: [&str; 3] = ["to", "split", "gain"];

/// Fails for the first slip that is refused.
pub fn refuse(tree: &Tree, marks: &[Mark]) -> Result<()> {
    let slips = changes::to_constants(tree)
        .into_iter()
        .chain(grouping::misread(tree, marks))
        .chain(types::missing_results(tree))
        .chain(types::unlike_cases(tree, marks));
    match slips.min() {
        Some((line, cause)) => bail!("line {line}: {cause}"),
        None => Ok(()),
    }
}

pub fn warnings(tree: &Tree, text: &str, marks: &[Mark]) -> Vec<String> {
    let mut slips: BTreeSet<Slip> = BTreeSet::new();
    slips.extend(habits::powers(tree, marks));
    slips.extend(habits::divisions(text, marks));
    slips.extend(changes::to_copies(tree));
    slips.extend(changes::dropped(tree));
    slips.extend(misnamed(tree));
    let has_moves: bool = MOVES.iter().any(|name| tree.mentions(name));
    let no_moves: Option<&str> = (!has_moves)
        .then_some("no position has a move, since nothing calls to(...) or split([...])");
    let on_lines = slips
        .iter()
        .map(|(line, doubt)| format!("line {line}: {doubt}"));
    on_lines.chain(no_moves.map(str::to_owned)).collect()
}

/// A function such as `is_valid`, which nothing calls.
fn misnamed(tree: &Tree) -> Vec<Slip> {
    let doubt = |function: &Function| {
        let name: &str = &function.name;
        let meant: &str = ["valid", "start", "input"]
            .into_iter()
            .find(|known| name.to_lowercase().contains(known))?;
        let doubt: String = format!("nothing calls `fn {name}`; gamelab looks for `fn {meant}`");
        (name != meant && !tree.mentions(name)).then(|| (function.body.line(), doubt))
    };
    tree.functions.iter().filter_map(doubt).collect()
}
