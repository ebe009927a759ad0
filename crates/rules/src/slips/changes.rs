//! Changes that are lost: to a constant, to a helper's own copy, and to a value that is dropped.

use super::Slip;
use crate::game::Entry;
use crate::syntax::tree::{Form, Function, Node, Tree};
use std::ptr;

/// Rhai's methods that change their receiver and give nothing, and those that also give a value.
#[rustfmt::skip]
const CHANGING: [&str; 23] = [
    "push", "append", "insert", "pad", "clear", "truncate", "chop", "reverse", "splice", "set", "sort", "sort_by",
    "sort_desc", "dedup", "mixin", "fill_with", "crop", "replace", "trim", "make_upper", "make_lower", "set_bit", "set_bits",
];
const TAKING: [&str; 5] = ["pop", "shift", "remove", "drain", "retain"];
/// Those that leave it as it is.
const COPYING: [&str; 5] = ["extract", "changed", "without", "sorted", "reversed"];
/// What a function can do besides giving a result.
#[rustfmt::skip]
const EFFECTS: [&str; 10] = ["to", "split", "gain", "finish", "win", "lose", "draw", "first_wins", "print", "call"];

/// The names in scope, and whether each is constant.
type Scope<'a> = Vec<(&'a str, bool)>;

/// The variable that `node` changes, and whether it also gives a value.
fn changed<'a>(tree: &Tree, node: &'a Node) -> Option<(&'a str, bool)> {
    let target: &str = node.parts.first()?.root()?;
    let gives_value: bool = match (&node.form, tree.own(node)) {
        (Form::Assign(_), _) => false,
        (Form::Method(_), Some(own)) if own.body.all().any(is_change_of_this) => true,
        (Form::Method(name) | Form::Call(name), None) if CHANGING.contains(&name.as_str()) => false,
        (Form::Method(name) | Form::Call(name), None) if TAKING.contains(&name.as_str()) => true,
        _ => return None,
    };
    Some((target, gives_value))
}

fn is_change_of_this(node: &Node) -> bool {
    let changes = |name: &str| CHANGING.contains(&name) || TAKING.contains(&name);
    (matches!(node.form, Form::Assign(_)) || node.callee().is_some_and(changes))
        && node.parts.first().and_then(Node::root) == Some("this")
}

/// Changes to a `const`, and a function's changes to the top level.
pub fn to_constants(tree: &Tree) -> Vec<Slip> {
    fn visit<'a>(tree: &Tree, node: &'a Node, names: &mut Scope<'a>, slips: &mut Vec<Slip>) {
        if let Some((target, _)) = changed(tree, node) {
            if let Some((_, true)) = names.iter().rfind(|(name, _)| *name == target) {
                let cause: String = format!("`{target}` is a constant here, so it cannot change; change a copy, as in `let own = {target};`");
                slips.push((node.line(), cause));
            }
        }
        let outer: usize = names.len();
        for (left, part) in (0..node.parts.len()).rev().zip(&node.parts) {
            if let (Form::For(own) | Form::Closure(own), 0) = (&node.form, left) {
                names.extend(own.iter().map(|name| (name.as_str(), false)));
            }
            visit(tree, part, names, slips);
        }
        names.truncate(outer);
        if let Form::Let { name, is_constant } = &node.form {
            names.push((name, *is_constant));
        }
    }
    let mut slips: Vec<Slip> = Vec::new();
    visit(tree, &tree.top_level, &mut Vec::new(), &mut slips);
    for function in &tree.functions {
        let mut names: Scope = tree.globals().map(|name| (name, true)).collect();
        names.extend(function.parameters.iter().map(|it| (it.as_str(), false)));
        visit(tree, &function.body, &mut names, &mut slips);
    }
    slips
}

/// Helpers that change a parameter as if the caller would see it.
pub fn to_copies(tree: &Tree) -> Vec<Slip> {
    let is_helper = |function: &&Function| {
        Entry::ALL.iter().all(|entry| entry.name() != function.name)
            && !has_effects(tree, function, &mut Vec::new())
    };
    let doubt = |function: &Function| {
        let mut names = function.parameters.iter();
        let (name, change) = names.find_map(|it| Some((it, lost_change(tree, function, it)?)))?;
        let doubt: String = format!(
            "`fn {}` changes only its own copy of `{name}`; let it give the new value as its result",
            function.name
        );
        Some((change.line(), doubt))
    };
    let helpers = tree.functions.iter().filter(is_helper);
    helpers.filter_map(doubt).collect()
}

fn has_effects<'a>(tree: &'a Tree, function: &'a Function, seen: &mut Vec<&'a str>) -> bool {
    seen.push(&function.name);
    function.body.all().any(|node| match tree.own(node) {
        Some(own) => !seen.contains(&own.name.as_str()) && has_effects(tree, own, seen),
        None => {
            node.callee().is_some_and(|name| EFFECTS.contains(&name)) || is_change_of_this(node)
        }
    })
}

/// The last change to the parameter `name`, if nothing can come of it.
fn lost_change<'a>(tree: &Tree, function: &'a Function, name: &str) -> Option<&'a Node> {
    let is_change = |node: &&Node| changed(tree, node).is_some_and(|(target, _)| target == name);
    let change: &Node = function.body.all().rfind(is_change)?;
    let is_call = |node: &Node| tree.own(node).is_some_and(|own| ptr::eq(own, function));
    let is_dropped: bool = tree.all().flat_map(Node::statements).any(is_call);
    if is_dropped || !gives_value(tree, &function.body) {
        return Some(change);
    }
    let is_loop =
        |node: &Node| matches!(node.form, Form::For(_) | Form::While | Form::Other("`do`"));
    let is_around = |node: &&Node| is_loop(node) && node.all().any(|it| ptr::eq(it, change));
    let mut loops = function.body.all().filter(is_around);
    let later = function.body.all().skip_while(|it| !ptr::eq(*it, change));
    let is_used: bool = changed(tree, change)?.1
        || loops.any(|around| around.reads(name) > 1)
        || later.filter(|it| it.variable() == Some(name)).count() > change.reads(name);
    (!is_used).then_some(change)
}

/// Whether a function's body can give a result.
pub fn gives_value(tree: &Tree, body: &Node) -> bool {
    let is_value = |tail: &&Node| {
        !tail.is_statement() && changed(tree, tail).is_none_or(|(_, gives_value)| gives_value)
    };
    body.all().any(|node| node.gives(Form::Return)) || body.tails().iter().any(is_value)
}

/// `a.sorted();` as a statement.
pub fn dropped(tree: &Tree) -> Vec<Slip> {
    let doubt = |node: &Node| {
        let name: &str = tree.built_in(node).filter(|name| COPYING.contains(name))?;
        let doubt: String =
            format!("`{name}` gives a new value, and nothing uses it; write `a = a.{name}(...)`");
        Some((node.line(), doubt))
    };
    let statements = tree.all().flat_map(Node::statements);
    statements.filter_map(doubt).collect()
}
