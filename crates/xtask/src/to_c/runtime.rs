//! The hand-written C under a generated file: memory, I/O, and what C has no operator for.

use super::value::Width;
use itertools::Itertools;
use std::collections::BTreeSet;
use std::sync::LazyLock;

const TEXT: &str = concat!(
    include_str!("runtime/memory.c"),
    "\n",
    include_str!("runtime/integers.c"),
    "\n",
    include_str!("runtime/floats.c"),
);

/// Every definition, on one line each. None uses a later one.
static DEFINITIONS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let text: String = TEXT.lines().join("\n");
    let code = |paragraph: &str| Some(squeeze(&paragraph[paragraph.find("static ")?..]));
    let without_comment = text.split("\n\n").filter_map(|it| it.rsplit("*/").next());
    without_comment.filter_map(code).collect()
});

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}

/// The names, keywords and numbers in `code`.
pub fn words(code: &str) -> impl Iterator<Item = &str> {
    let pieces = code.split(|character| !is_in_word(character));
    pieces.filter(|piece| !piece.is_empty())
}

/// `code` without the blanks that neither stand in a string nor part two words.
fn squeeze(code: &str) -> String {
    let join = |mut line: String, piece: &str| {
        if line.ends_with(is_in_word) && piece.starts_with(is_in_word) {
            line.push(' ');
        }
        line + piece
    };
    let parts = code.split('"').enumerate().map(|(index, part)| {
        if index % 2 == 0 {
            part.split_whitespace().fold(String::new(), join)
        } else {
            part.to_owned()
        }
    });
    parts.format("\"").to_string()
}

fn name_of(definition: &str) -> Option<&str> {
    words(definition.split(['(', '=', ';']).next()?).last()
}

/// The number of parameters and the result of the function `name`, if it exists and has a result.
pub fn signature(name: &str) -> Option<(usize, Width)> {
    let definition: &str = DEFINITIONS.iter().find(|it| name_of(it) == Some(name))?;
    let head: &str = definition.split(')').next()?;
    let is_result = |width: &Width| words(head).nth(1) == Some(width.c_type());
    let result: Width = [Width::Word, Width::Double].into_iter().find(is_result)?;
    Some((head.split(',').count(), result))
}

/// The definitions that `code` needs.
pub fn needed_by(code: &str) -> String {
    let mut wanted: BTreeSet<&str> = words(code).collect();
    let mut lines: Vec<&str> = Vec::new();
    for definition in DEFINITIONS.iter().rev() {
        if name_of(definition).is_some_and(|name| wanted.contains(name)) {
            wanted.extend(words(definition));
            lines.push(definition);
        }
    }
    lines.iter().rev().join("\n")
}
