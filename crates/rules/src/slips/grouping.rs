//! Operators without parentheses that Rhai groups otherwise than C and Rust, and chained comparisons.

use super::Slip;
use crate::syntax::tree::{Node, Tree};
use crate::syntax::Mark;
use itertools::Itertools;

/// From the loosest to the tightest, as in C. `**` stands where Python has it.
const LEVELS: [&[&str]; 11] = [
    &["||"],
    &["&&"],
    &["|"],
    &["^"],
    &["&"],
    &["==", "!="],
    &["<", "<=", ">", ">="],
    &["<<", ">>"],
    &["+", "-"],
    &["*", "/", "%"],
    &["**"],
];

pub fn misread<'a>(tree: &'a Tree, marks: &'a [Mark]) -> impl Iterator<Item = Slip> + 'a {
    let pairs = tree.all().flat_map(|outer| {
        outer
            .parts
            .iter()
            .enumerate()
            .map(move |(side, inner)| (outer, side, inner))
    });
    pairs.filter_map(|(outer, side, inner)| {
        let ((sign, level), (inner_sign, inner_level)) = (binary(outer)?, binary(inner)?);
        let is_chain: bool = level == inner_level && crate::interpreter::COMPARISONS.contains(&sign);
        if !is_chain && inner_level >= level || depth(inner, marks) > depth(outer, marks) {
            return None;
        }
        let (written, read): (String, String) = if side == 0 {
            (format!("a {inner_sign} b {sign} c"), format!("(a {inner_sign} b) {sign} c"))
        } else {
            (format!("a {sign} b {inner_sign} c"), format!("a {sign} (b {inner_sign} c)"))
        };
        let cause: String = if is_chain {
            format!("`{written}` does not compare b with c; write `a {inner_sign} b && b {sign} c`, or add parentheses")
        } else {
            format!("unlike C and Rust, Rhai reads `{written}` as `{read}`; add parentheses to say which you mean")
        };
        Some((outer.line(), cause))
    })
}

fn binary(node: &Node) -> Option<(&str, usize)> {
    let sign: &str = node.operator().filter(|_| node.parts.len() > 1)?;
    Some((sign, LEVELS.iter().position(|level| level.contains(&sign))?))
}

/// How many parentheses stand round the whole of an operation.
fn depth(node: &Node, marks: &[Mark]) -> Option<usize> {
    let places = node
        .all()
        .map(|inner| inner.place)
        .filter(|place| place.0 > 0);
    let (first, last) = places.minmax().into_option()?;
    let within = marks[marks.partition_point(|mark| mark.place < first)..].iter();
    within
        .take_while(|mark| mark.place <= last)
        .map(|mark| mark.depth)
        .min()
}
