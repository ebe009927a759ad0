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
            let is_balance: bool =
                !features.is_impartial() && parameters.iter().all(|each| each.name != **name);
            !has_signed_input && !is_balance && !tree.all().any(|node| expects_negative(node, name))
        };
        let watched = names
            .iter()
            .map(|name| Some(name).filter(is_watched).cloned());
        BelowZero {
            watched: RefCell::new(watched.collect()),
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
                .min()
                .filter(|&least| least < 0)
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
fn expects_negative(node: &Node, name: &str) -> bool {
    let is_it = |node: &Node| node.root() == Some(name);
    match (node.operator().or(node.callee()), &node.parts[..]) {
        (Some("abs" | "sign" | "-"), [only]) => is_it(only),
        (Some(sign @ ("<" | "<=" | ">" | ">=" | "==" | "!=")), [left, right]) => {
            let is_negative = |node: &Node| {
                matches!(node.form, Form::Number(..0))
                    || node.operator() == Some("-") && node.parts.len() == 1
            };
            let is_zero = |node: &Node| node.form == Form::Number(0);
            is_it(left) && (is_negative(right) || sign == "<" && is_zero(right))
                || is_it(right) && (is_negative(left) || sign == ">" && is_zero(left))
        }
        _ => false,
    }
}
