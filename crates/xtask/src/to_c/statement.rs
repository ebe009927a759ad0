//! A function's body as a flat list with `goto`, so that it never nests, and what can be left out.

use super::module::Need;
use super::value::short_name;
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};

pub type Label = usize;

pub enum Action {
    /// Evaluates `code`, into a variable if there is one.
    Do {
        variable: Option<usize>,
        code: String,
        prints: bool,
    },
    Label(Label),
    Goto(Label),
    GotoIf(String, Label),
    /// A label for each value from 0, and one for all others.
    Switch(String, Vec<Label>, Label),
    Return(Option<String>),
    Trap,
    TrapIf(String),
}

pub struct Statement {
    pub action: Action,
    pub needs: Vec<Need>,
}

/// Drops what can only lead to a trap, and what is then out of reach.
///
/// Every panic ends in a trap, so this takes the messages and the code that formats them away.
pub fn simplify(statements: Vec<Statement>) -> Vec<Statement> {
    drop_unreached(drop_doomed(statements))
}

fn drop_doomed(statements: Vec<Statement>) -> Vec<Statement> {
    let (mut doomed, mut is_doomed): (BTreeSet<Label>, bool) = (BTreeSet::new(), false);
    let mut kept: Vec<Statement> = Vec::new();
    for Statement { action, needs } in statements.into_iter().rev() {
        let action: Action = match action {
            Action::Goto(label) if doomed.contains(&label) => Action::Trap,
            Action::GotoIf(condition, label) if doomed.contains(&label) => {
                Action::TrapIf(condition)
            }
            other => other,
        };
        match action {
            Action::Do { prints: false, .. } | Action::TrapIf(_) if is_doomed => continue,
            Action::Label(label) => doomed.extend(is_doomed.then_some(label)),
            Action::Trap => is_doomed = true,
            _ => is_doomed = false,
        }
        kept.push(Statement { action, needs });
    }
    kept.reverse();
    kept
}

/// One pass is enough, since a loop is entered only from above.
fn drop_unreached(mut statements: Vec<Statement>) -> Vec<Statement> {
    let (mut targets, mut is_reached): (BTreeSet<Label>, bool) = (BTreeSet::new(), true);
    statements.retain(|Statement { action, .. }| {
        is_reached |= matches!(action, Action::Label(label) if targets.contains(label));
        if !is_reached {
            return false;
        }
        match action {
            Action::Goto(label) | Action::GotoIf(_, label) => targets.extend([*label]),
            Action::Switch(_, labels, other) => targets.extend(labels.iter().chain([other])),
            _ => {}
        }
        is_reached = !matches!(
            action,
            Action::Goto(_) | Action::Switch(..) | Action::Return(_) | Action::Trap
        );
        true
    });
    statements.retain(|it| !matches!(it.action, Action::Label(label) if !targets.contains(&label)));
    statements
}

/// Each statement in C.
pub fn to_c(statements: &[Statement]) -> Vec<String> {
    let mut names: BTreeMap<Label, String> = BTreeMap::new();
    let mut name = |label: &Label| {
        let next: String = short_name(names.len());
        names.entry(*label).or_insert(next).clone()
    };
    let write = |statement: &Statement| match &statement.action {
        Action::Do { variable, code, .. } => match variable {
            Some(variable) => format!("{}={code};", short_name(*variable)),
            None => format!("{code};"),
        },
        Action::Label(label) => format!("{}:", name(label)),
        Action::Goto(label) => format!("goto {};", name(label)),
        Action::GotoIf(condition, label) => format!("if({condition})goto {};", name(label)),
        Action::Switch(code, labels, other) => {
            let cases = labels.iter().enumerate().filter(|case| case.1 != other);
            let groups = cases.sorted_by_key(|case| case.1).chunk_by(|case| case.1);
            let jump = |(label, group): (&Label, itertools::Group<_, _, _>)| {
                let cases = group.map(|(value, _): (usize, _)| format!("case {value}:"));
                format!("{}goto {};", cases.format(""), name(label))
            };
            let jumps: String = groups.into_iter().map(jump).collect();
            format!("switch({code}){{{jumps}default:goto {};}}", name(other))
        }
        Action::Return(Some(code)) => format!("return {code};"),
        Action::Return(None) => "return;".to_owned(),
        Action::Trap => "Trap();".to_owned(),
        Action::TrapIf(condition) => format!("if({condition})Trap();"),
    };
    statements.iter().map(write).collect()
}
