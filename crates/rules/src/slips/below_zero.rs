//! A move to a number below zero, which most often means that a guard is missing.

use crate::game::Features;
use crate::kind::Parameter;
use crate::search::Found;
use crate::syntax::tree::{Form, Function, Node, Tree, COMPARISONS};
use crate::typed::Type;
use crate::value::fields;
use itertools::izip;
use std::cell::RefCell;

pub struct BelowZero {
    /// For each value of a position, its name if it is not meant to be negative. It is emptied
    /// after the one warning.
    watched: RefCell<Vec<Option<String>>>,
    /// Negative numbers that stand in a position as they are written, such as -1 for none.
    marks: Vec<i64>,
}

impl BelowZero {
    pub fn new(tree: &Tree, names: &[String], inputs: &[Parameter], features: Features) -> Self {
        let has_signed_input: bool = inputs.iter().any(|each| each.kind.bounds().0 < 0);
        let watched = |name: &String| {
            // What `start` adds to a game with endings may be a balance of points.
            let is_added: bool = names.len() > 1 && inputs.iter().all(|each| each.name != *name);
            let is_signed: bool = has_signed_input
                || is_added && !features.is_impartial()
                || expects_negative(tree, name, features.has_endings || features.has_scores);
            (!is_signed).then(|| name.clone())
        };
        let mut values: Vec<&Node> = tree.named("start").flat_map(|it| it.body.all()).collect();
        for call in tree.calls(&["to", "split", "changed", "gain"]) {
            let points: usize = (call.callee() == Some("gain")).into();
            values.extend(call.parts.iter().skip(points));
        }
        let mark = |node: &Node| match node.form {
            Form::Number(number @ ..0) => Some(number),
            _ => None,
        };
        let tails = values.into_iter().flat_map(Node::tails);
        BelowZero {
            watched: RefCell::new(names.iter().map(watched).collect()),
            marks: tails.filter_map(mark).collect(),
        }
    }

    /// The first part that makes a value of the key `from` negative, and the warning for it.
    pub fn doubt(&self, types: &[Type], from: &[u64], found: &Found) -> Option<(usize, String)> {
        let bits = || found.numbers.iter().fold(0, |all, number| all | number);
        if self.watched.borrow().is_empty() || bits().cast_signed() >= 0 {
            return None;
        }
        let least = |items: &[u64]| {
            let items = items.iter().map(|item| item.cast_signed());
            items.filter(|it| *it < 0 && !self.marks.contains(it)).min()
        };
        let watched: Vec<Option<String>> = self.watched.borrow().clone();
        let mut parts = found.keys().enumerate().filter(|it| !it.1 .0.is_empty());
        parts.find_map(|(part, (key, _))| {
            let mut values = izip!(&watched, fields(types, from), fields(types, key));
            let (name, number) = values.find_map(|(name, (_, old), (_, new))| {
                Some((name.as_ref()?, least(new).filter(|_| least(old).is_none())?))
            })?;
            self.watched.take();
            let doubt: String = format!("has a move to {number} in `{name}`, which is below zero");
            Some((part, doubt + "; a guard may be missing"))
        })
    }
}

/// Whether the script, or a helper that it hands `name` to, tests its sign.
fn expects_negative(tree: &Tree, name: &str, has_endings: bool) -> bool {
    let helper_tests = |call: &Node, own: &Function| {
        let mut passed = call.parts.iter().zip(&own.parameters);
        let tests = |inner: &str| own.body.all().any(|it| tests_sign(it, inner, has_endings));
        passed.any(|(value, inner)| value.variable() == Some(name) && tests(inner))
    };
    tree.all().any(|node| {
        tests_sign(node, name, has_endings)
            || tree.own(node).is_some_and(|own| helper_tests(node, own))
    })
}

/// Whether `node` asks if `name` is negative, or takes its size. Where the rules end the game
/// themselves, `n <= 0` counts too.
fn tests_sign(node: &Node, name: &str, has_endings: bool) -> bool {
    let is_it = |node: &Node| node.root() == Some(name);
    let is_negated = |node: &Node| node.operator() == Some("-") && node.parts.len() == 1;
    let is_negative = |node: &Node| matches!(node.form, Form::Number(..0)) || is_negated(node);
    match (node.operator().or(node.callee()), &node.parts[..]) {
        (Some("abs" | "sign" | "-"), [only]) => is_it(only),
        (Some("<"), [it, zero]) | (Some(">"), [zero, it]) if zero.form == Form::Number(0) => {
            is_it(it)
        }
        (Some("<="), [it, zero]) if zero.form == Form::Number(0) => has_endings && is_it(it),
        (Some(sign), [left, right]) if COMPARISONS.contains(&sign) => {
            is_it(left) && is_negative(right) || is_it(right) && is_negative(left)
        }
        _ => false,
    }
}
