//! Operators without parentheses that Rhai groups otherwise than C and Rust, and chained comparisons.

use super::Slip;
use crate::syntax::tree::{Node, Tree, COMPARISONS};
use crate::syntax::Mark;
use itertools::Itertools;

/// From the loosest to the tightest, as in C. `**` stands where Python has it.
#[rustfmt::skip]
const LEVELS: [&[&str]; 11] = [
    &["||"], &["&&"], &["|"], &["^"], &["&"], &["==", "!="], &["<", "<=", ">", ">="], &["<<", ">>"],
    &["+", "-"], &["*", "/", "%"], &["**"],
];

pub fn misread(tree: &Tree, marks: &[Mark]) -> Option<Slip> {
    let slip = |outer: &Node, side: usize| {
        let inner: &Node = &outer.parts[side];
        let ((sign, level), (inner_sign, inner_level)) = (binary(outer)?, binary(inner)?);
        let is_chain: bool = level == inner_level && COMPARISONS.contains(&sign);
        if !is_chain && inner_level >= level || depth(inner, marks) > depth(outer, marks) {
            return None;
        }
        let (written, read): (String, String) = if side == 0 {
            (
                format!("a {inner_sign} b {sign} c"),
                format!("(a {inner_sign} b) {sign} c"),
            )
        } else {
            (
                format!("a {sign} b {inner_sign} c"),
                format!("a {sign} (b {inner_sign} c)"),
            )
        };
        let cause: String = if is_chain {
            format!("`{written}` does not compare b with c; write `a {inner_sign} b && b {sign} c`, or add parentheses")
        } else {
            format!("unlike C and Rust, Rhai reads `{written}` as `{read}`; add parentheses to say which you mean")
        };
        Some((outer.line(), cause))
    };
    let first = |outer: &Node| (0..outer.parts.len()).find_map(|side| slip(outer, side));
    tree.all().filter_map(first).min()
}

fn binary(node: &Node) -> Option<(&str, usize)> {
    let sign: &str = node.operator().filter(|_| node.parts.len() > 1)?;
    Some((sign, LEVELS.iter().position(|level| level.contains(&sign))?))
}

/// How many parentheses stand round the whole of an operation.
fn depth(node: &Node, marks: &[Mark]) -> Option<usize> {
    let places = node.all().map(|inner| inner.place);
    let (first, last) = places.filter(|it| it.0 > 0).minmax().into_option()?;
    let from_first = marks[marks.partition_point(|mark| mark.place < first)..].iter();
    let within = from_first.take_while(|mark| mark.place <= last);
    within.map(|mark| mark.depth).min()
}
