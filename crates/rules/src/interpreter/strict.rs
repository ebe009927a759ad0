//! Errors in place of Rhai's silent answers: a shift that overflows, and comparing unlike types.

use super::RhaiResult;
use crate::syntax::place;
use crate::syntax::tree::{Form, Node, Place, Tree, COMPARISONS};
use crate::typed::Binary;
use itertools::iproduct;
use rhai::{Array, Dynamic, Engine, EvalAltResult, FnPtr, ImmutableString, Map, NativeCallContext};
use std::any::TypeId;
use std::collections::HashSet;
use std::rc::Rc;

/// Rhai's functions that give `()` to say that there is no such item.
const LOOKUPS: [&str; 7] = [
    "get", "pop", "shift", "remove", "find", "find_map", "reduce",
];
const NOTHING: &str = "nothing";

pub fn register(rhai: &mut Engine, tree: &Tree) {
    // Otherwise Rhai takes its own operators without looking for these.
    rhai.set_fast_operators(false);
    for (sign, operation) in [("<<", Binary::ShiftLeft), (">>", Binary::ShiftRight)] {
        let shift = move |number: i64, bits: i64| -> RhaiResult<i64> {
            let overflow = || format!("Shift overflow: {number} {sign} {bits}").into();
            operation.apply(number, bits).ok_or_else(overflow)
        };
        rhai.register_fn(sign, shift);
        rhai.register_fn(format!("{sign}="), move |number: &mut i64, bits: i64| {
            shift(*number, bits).map(|shifted| *number = shifted)
        });
    }
    register_tests(rhai);
    // Types of one family can be compared.
    let types: [(TypeId, &str, &str); 8] = [
        (TypeId::of::<()>(), NOTHING, NOTHING),
        (TypeId::of::<bool>(), "a truth value", "truth"),
        (TypeId::of::<i64>(), "a number", "number"),
        (TypeId::of::<f64>(), "a number", "number"),
        (TypeId::of::<char>(), "a letter", "text"),
        (TypeId::of::<ImmutableString>(), "a word", "text"),
        (TypeId::of::<Array>(), "a list", "list"),
        (TypeId::of::<Map>(), "a map", "map"),
    ];
    let expected: Rc<HashSet<(Place, usize)>> = Rc::new(where_nothing_is_expected(tree));
    for (sign, left, right) in iproduct!(COMPARISONS, types, types) {
        if left.2 == right.2 && left.2 != NOTHING {
            continue;
        }
        let (expected, nouns) = (expected.clone(), [left.1, right.1]);
        rhai.register_raw_fn(sign, [left.0, right.0], move |context, _| {
            let at: Place = place(context.call_position());
            let mut empty = (0..2).filter(|&side| nouns[side] == NOTHING).peekable();
            if empty.peek().is_none() {
                return Err(unlike(nouns).into());
            }
            if !empty.all(|side| expected.contains(&(at, side))) {
                return Err(super::explain::NO_RESULT.into());
            }
            Ok(sign == if nouns[0] == nouns[1] { "==" } else { "!=" })
        });
    }
}

fn unlike(nouns: [&str; 2]) -> String {
    let remedy: &str = if nouns.contains(&"a truth value") {
        "; a truth value is not 0 or 1, so test it alone, or with `!`"
    } else if nouns.contains(&"a letter") {
        "; write a letter in quotes, as in '1'"
    } else {
        ""
    };
    format!("{} is compared with {}{remedy}", nouns[0], nouns[1])
}

/// The comparisons, and their sides, where `()` is an answer and not a forgotten result: in a test
/// for `()`, and where an item is looked up that may be missing.
fn where_nothing_is_expected(tree: &Tree) -> HashSet<(Place, usize)> {
    let looks_up = |node: &Node| {
        let is_lookup: bool = LOOKUPS.contains(&tree.built_in(node).unwrap_or(""));
        is_lookup || matches!(node.form, Form::Unit | Form::Index | Form::Property(_))
    };
    let is_lookup = |node: &Node| match tree.own(node).map(|own| own.body.tails()) {
        Some(tails) => !tails.iter().any(|it| it.is_statement()) && tails.into_iter().any(looks_up),
        None => looks_up(node),
    };
    let mut expected: HashSet<(Place, usize)> = HashSet::new();
    for body in tree.bodies() {
        let holders = body.all().filter_map(|it| match (&it.form, &it.parts[..]) {
            (Form::Let { name, .. }, [value]) if is_lookup(value) => Some(name.as_str()),
            (Form::Assign(None), [target, value]) if is_lookup(value) => target.variable(),
            _ => None,
        });
        let holders: HashSet<&str> = holders.collect();
        for node in body.all().filter(|node| node.parts.len() == 2) {
            let is_test: bool = node.parts.iter().any(|part| part.form == Form::Unit);
            for (side, part) in node.parts.iter().enumerate() {
                let is_held: bool = part.variable().is_some_and(|name| holders.contains(name));
                if is_test || is_held || is_lookup(part) {
                    expected.insert((node.place, side));
                    // `contains` compares in an order of its own.
                    expected.extend(node.callee().map(|_| (node.place, 1 - side)));
                }
            }
        }
    }
    expected
}

/// Rhai's own take any answer but `true` for false.
fn register_tests(rhai: &mut Engine) {
    // `some` and `all` stop at the answer that decides.
    for (name, decisive) in [("filter", None), ("some", Some(true)), ("all", Some(false))] {
        let method = move |context: NativeCallContext, list: &mut Array, test: FnPtr| {
            let mut kept: Array = Vec::new();
            for (at, item) in (0..).zip(list.iter()) {
                let holds: bool = holds(&context, &test, at, item.clone())?;
                if Some(holds) == decisive {
                    return RhaiResult::Ok(holds.into());
                }
                kept.extend((holds && decisive.is_none()).then(|| item.clone()));
            }
            Ok(decisive.map_or(Dynamic::from_array(kept), |it| (!it).into()))
        };
        rhai.register_fn(name, method);
    }
}

fn holds(call: &NativeCallContext, test: &FnPtr, at: i64, mut item: Dynamic) -> RhaiResult<bool> {
    let (name, this, index) = (call.fn_name(), Some(&mut item), [Dynamic::from_int(at)]);
    let answer: Dynamic = test.call_raw_with_extra_args(name, call, this, [], index, Some(0))?;
    answer.as_bool().map_err(|found| {
        let place = call.call_position();
        EvalAltResult::ErrorMismatchDataType("bool".into(), found.into(), place).into()
    })
}
