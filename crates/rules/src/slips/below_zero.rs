//! A move to a number below zero, which most often means that a guard is missing.

use crate::game::Features;
use crate::search::Found;
use crate::syntax::tree::{Form, Node, Tree};
use crate::typed::Type;
use crate::value::{fields, Kind, Parameter};
use std::cell::RefCell;

pub struct BelowZero {
    /// For each value of a position, its name if it is not meant to be negative. It is emptied
    /// after the one warning.
    watched: RefCell<Vec<Option<String>>>,
    /// Negative numbers that stand in a position as they are written, such as -1 for none.
    marks: Vec<i64>,
}

impl BelowZero {
    pub fn new(
        tree: &Tree,
        names: &[String],
        parameters: &[Parameter],
        features: Features,
    ) -> BelowZero {
        let is_signed = |kind: &Kind| kind.bounds().0 < 0;
        let has_signed_input: bool = parameters.iter().any(|each| is_signed(&each.kind));
        let is_watched = |name: &&String| {
            // What `start` adds to a game with endings may be a balance of points.
            let is_balance: bool = !features.is_impartial()
                && names.len() > 1
                && parameters.iter().all(|each| each.name != **name);
            !has_signed_input
                && !is_balance
                && !tree
                    .all()
                    .any(|node| expects_negative(tree, node, name, features))
        };
        let watched = names
            .iter()
            .map(|name| Some(name).filter(is_watched).cloned());
        let starts = tree.named("start").flat_map(|start| start.body.all());
        let moves = tree
            .all()
            .filter(|node| matches!(tree.built_in(node), Some("to" | "split" | "changed")));
        let gains = tree
            .all()
            .filter(|node| tree.built_in(node) == Some("gain"))
            .flat_map(|gain| gain.parts.iter().skip(1));
        let values = starts
            .chain(moves.flat_map(|call| &call.parts))
            .chain(gains)
            .flat_map(Node::tails);
        let marks = values.filter_map(|node| match node.form {
            Form::Number(number @ ..0) => Some(number),
            _ => None,
        });
        BelowZero {
            watched: RefCell::new(watched.collect()),
            marks: marks.collect(),
        }
    }

    /// The first part that makes a value negative, and the warning for it.
    pub fn doubt<'a>(
        &self,
        from: impl Iterator<Item = (Type, &'a [u64])>,
        types: &[Type],
        found: &Found,
    ) -> Option<(usize, String)> {
        let least = |items: &[u64]| {
            items
                .iter()
                .map(|item| item.cast_signed())
                .filter(|item| *item < 0 && !self.marks.contains(item))
                .min()
        };
        if self.watched.borrow().is_empty()
            || found
                .numbers
                .iter()
                .fold(0, |all, number| all | number)
                .cast_signed()
                >= 0
        {
            return None;
        }
        let watched = self.watched.borrow().clone().into_iter().zip(from);
        let watched: Vec<Option<String>> = watched
            .map(|(name, (_, items))| name.filter(|_| least(items).is_none()))
            .collect();
        let mut parts = found
            .keys()
            .enumerate()
            .filter(|(_, (key, _))| !key.is_empty());
        let (part, name, number) = parts.find_map(|(part, (key, _))| {
            let mut values = fields(types, key).zip(&watched);
            values.find_map(|((_, items), name)| Some((part, name.as_ref()?, least(items)?)))
        })?;
        self.watched.take();
        Some((
            part,
            format!(
                "has a move to {number} in `{name}`, which is below zero; a guard may be missing"
            ),
        ))
    }
}

/// Whether `node` asks if `name` is negative, or takes its size.
fn expects_negative(tree: &Tree, node: &Node, name: &str, features: Features) -> bool {
    let helpers = tree.own(node).into_iter().flat_map(|own| {
        let passed = node
            .parts
            .iter()
            .zip(&own.parameters)
            .filter(|(value, _)| value.variable() == Some(name));
        passed.flat_map(|(_, inner)| own.body.all().map(move |node| (node, inner.as_str())))
    });
    helpers
        .chain([(node, name)])
        .any(|(node, name)| tests_sign(node, name, features.has_endings || features.has_scores))
}

/// Where the rules end the game themselves, `n <= 0` counts too.
fn tests_sign(node: &Node, name: &str, has_endings: bool) -> bool {
    let is_it = |node: &Node| node.root() == Some(name);
    match (node.operator().or(node.callee()), &node.parts[..]) {
        (Some("abs" | "sign" | "-"), [only]) => is_it(only),
        (Some(sign @ ("<" | "<=" | ">" | ">=" | "==" | "!=")), [left, right]) => {
            let is_negative = |node: &Node| {
                matches!(node.form, Form::Number(..0))
                    || node.operator() == Some("-") && node.parts.len() == 1
            };
            let is_zero = |node: &Node| node.form == Form::Number(0);
            is_it(left)
                && (is_negative(right)
                    || is_zero(right) && (sign == "<" || sign == "<=" && has_endings))
                || is_it(right) && (is_negative(left) || sign == ">" && is_zero(left))
        }
        _ => false,
    }
}
