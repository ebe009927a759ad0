//! The positions that a player types.

use crate::numbers::words;
use anyhow::{ensure, Result};
use itertools::Itertools;
use rules::typed::Type;
use rules::{Script, Value};

/// How a move that leaves no part at all is written.
pub const NOTHING: &str = "nothing";

/// The values of each part, in order.
pub type Typed = Vec<Vec<Value>>;

pub fn syntax(script: &Script) -> &'static str {
    if script.position_types().iter().any(|&of| of != Type::Number) {
        return "the position that your move leaves, with a list as 3,4,5 and an empty one as []";
    }
    "the numbers that your move leaves, with + between the parts of a split \
     (with several parts, start with the part that you move in, as in `7 -> 2 + 3`)"
}

pub fn read(script: &Script, text: &str) -> Result<Typed> {
    let types: &[Type] = script.position_types();
    let fields: Vec<String> = if types.iter().all(|&of| of == Type::Number) {
        words(&text.replace(['+', '(', ')', '[', ']'], " "))
            .map(str::to_owned)
            .collect()
    } else if types == [Type::List] {
        text.split('+')
            .map(|part| words(part.trim().trim_matches(['[', ']'])).join(","))
            .collect()
    } else {
        let text: String = text.replace(", ", ",");
        let is_plus = |word: &&str| *word == "+" && script.features().has_splits;
        text.split_whitespace()
            .filter(|word| !is_plus(word))
            .map(str::to_owned)
            .collect()
    };
    let fields = fields
        .iter()
        .filter(|field| !field.eq_ignore_ascii_case(NOTHING));
    let values = fields
        .zip(types.iter().cycle())
        .map(|(field, &of)| Value::parse(of, field));
    let values: Vec<Value> = values.try_collect()?;
    ensure!(
        values.len().is_multiple_of(types.len()),
        "a position has a value for each of {}",
        script.position_names().join(", ")
    );
    Ok(values
        .chunks(types.len())
        .map(<[Value]>::to_vec)
        .sorted()
        .collect())
}

/// The same with each list sorted, as a script keeps its piles.
pub fn with_sorted_lists(typed: &Typed) -> Typed {
    let mut typed: Typed = typed.clone();
    for value in typed.iter_mut().flatten() {
        if let Value::List(items) = value {
            items.sort_unstable();
        }
    }
    typed.into_iter().sorted().collect()
}
