//! From a position in mid-game back to an input, which is what a formula speaks of.

use super::rows::Input;
use itertools::Itertools;
use rules::{Entry, Kind, Position, Script, Value};

/// An input, valid or not, whose game starts at `position`.
pub fn input_for(script: &Script, position: &Position) -> Option<Input> {
    let fits = |input: &Input| {
        let fits = |(value, kind): (&Value, &Kind)| match value {
            Value::Number(_) => matches!(kind, Kind::Number { .. }),
            Value::List(_) => matches!(kind, Kind::List { .. } | Kind::Piles { .. }),
            Value::Word(_) => matches!(kind, Kind::Word { .. }),
        };
        let kinds = script.parameters().iter().map(|parameter| &parameter.kind);
        input.iter().zip(kinds).all(fits)
    };
    if !position.is_first {
        return None;
    }
    if !script.has(Entry::Start) {
        return Some(position.values.clone()).filter(fits);
    }
    // A `start` mostly passes the inputs on, with something beside them.
    let inputs = position
        .values
        .iter()
        .cloned()
        .combinations(script.parameters().len());
    (inputs.filter(fits)).find(|input| script.start(input).is_ok_and(|start| start == *position))
}

/// `input` without the items that are too small for their lists, such as emptied piles.
pub fn trimmed(script: &Script, mut input: Input) -> Input {
    for (value, parameter) in input.iter_mut().zip(script.parameters()) {
        if let (Value::List(items), Kind::List { min, .. } | Kind::Piles { min, .. }) =
            (value, &parameter.kind)
        {
            items.retain(|item| item >= min);
        }
    }
    input
}
