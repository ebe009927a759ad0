//! Errors in place of Rhai's silent answers: a shift that overflows, and comparing unlike types.

use super::RhaiResult;
use crate::syntax::place;
use crate::syntax::tree::{Form, Node, Place, Tree};
use crate::typed::Binary;
use itertools::iproduct;
use rhai::{Array, Dynamic, Engine, EvalAltResult, FnPtr, ImmutableString, Map, NativeCallContext};
use std::any::TypeId;
use std::collections::HashSet;
use std::rc::Rc;

pub const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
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
        matches!(node.form, Form::Unit | Form::Index | Form::Property(_))
            || tree
                .built_in(node)
                .is_some_and(|name| LOOKUPS.contains(&name))
    };
    let is_lookup = |node: &Node| match tree.own(node) {
        Some(own) => !own.body.can_give_nothing() && own.body.tails().into_iter().any(looks_up),
        None => looks_up(node),
    };
    let mut expected: HashSet<(Place, usize)> = HashSet::new();
    for body in tree.bodies() {
        let holders = body
            .all()
            .filter_map(|node| match (&node.form, &node.parts[..]) {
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
    fn holds(
        context: &NativeCallContext,
        test: &FnPtr,
        at: usize,
        item: &Dynamic,
    ) -> RhaiResult<bool> {
        let (name, index) = (context.fn_name(), [Dynamic::from_int(at as i64)]);
        let answer: Dynamic = test.call_raw_with_extra_args(
            name,
            context,
            Some(&mut item.clone()),
            [],
            index,
            Some(0),
        )?;
        answer.as_bool().map_err(|found| {
            EvalAltResult::ErrorMismatchDataType(
                "bool".into(),
                found.into(),
                context.call_position(),
            )
            .into()
        })
    }
    rhai.register_fn(
        "filter",
        |context: NativeCallContext, list: &mut Array, test: FnPtr| {
            let kept = |(at, item): (usize, &Dynamic)| {
                holds(&context, &test, at, item)
                    .map(|is_kept| is_kept.then(|| item.clone()))
                    .transpose()
            };
            list.iter()
                .enumerate()
                .filter_map(kept)
                .collect::<RhaiResult<Array>>()
        },
    );
    for (name, decisive) in [("some", true), ("all", false)] {
        rhai.register_fn(
            name,
            move |context: NativeCallContext, list: &mut Array, test: FnPtr| {
                let mut answers = list
                    .iter()
                    .enumerate()
                    .map(|(at, item)| holds(&context, &test, at, item));
                let first =
                    answers.find(|answer| answer.as_ref().map_or(true, |&holds| holds == decisive));
                first.unwrap_or(Ok(!decisive))
            },
        );
    }
}
