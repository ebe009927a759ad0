//! Rewrites a formula as a person would write it, keeping its values on the table.

use super::goal::Goal;
use crate::bounds::{is_exact, PROMISED};
use crate::expr::Expr;
use crate::operators::{Binary, Relation};

/// Drops the parts that the table can do without.
pub fn prune(goal: &Goal, expr: Expr) -> Expr {
    rewrite(goal, expr, shorter)
}

/// Uses plainer signs, and the usual order.
pub fn tidy(goal: &Goal, expr: Expr) -> Expr {
    rewrite(goal, expr, plainer)
}

fn rewrite(goal: &Goal, expr: Expr, rule: fn(&Expr) -> Vec<Expr>) -> Expr {
    let choices = |node| rule(node).into_iter().map(move |new| (node, new));
    let mut rewritten = expr
        .nodes()
        .into_iter()
        .flat_map(choices)
        .map(|(node, new)| expr.replacing(node, &new));
    match rewritten.find(|new| *new != expr && is_exact(new, PROMISED) && goal.is_met_by(new)) {
        Some(new) => rewrite(goal, new, rule),
        None => expr,
    }
}

fn shorter(node: &Expr) -> Vec<Expr> {
    match node {
        Expr::If(_, x, y) | Expr::And(x, y) | Expr::Or(x, y) => vec![(**x).clone(), (**y).clone()],
        Expr::Binary(Binary::Remainder, x, modulus) => match &**x {
            Expr::Binary(Binary::Remainder, inner, _) => vec![Expr::Binary(
                Binary::Remainder,
                inner.clone(),
                modulus.clone(),
            )],
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// What may do in the place of `node`. No rewrite undoes another.
fn plainer(node: &Expr) -> Vec<Expr> {
    use Expr::Constant;
    let minus = |x: &Expr, y: &Expr| x.clone().binary(Binary::Subtract, y.clone());
    match (node, &node.children()[..]) {
        (Expr::Binary(Binary::Excess, ..), [x, y]) => vec![minus(x, y)],
        (
            Expr::Binary(Binary::Remainder, ..),
            [Expr::Binary(Binary::Distance, x, y), Constant(2)],
        ) => {
            vec![Expr::Binary(Binary::Add, x.clone(), y.clone()).with(Binary::Remainder, 2)]
        }
        (Expr::Binary(Binary::Distance, ..), [x, y]) => vec![minus(x, y), minus(y, x)],
        (Expr::Binary(Binary::Add, ..), [x, y]) if x == y => {
            vec![(*x).clone().with(Binary::Multiply, 2)]
        }
        (Expr::Compare(relation, ..), [x, y]) => {
            let compare = |x: &Expr, relation: Relation, y: &Expr| {
                vec![x.clone().compare(relation, y.clone())]
            };
            match (x, relation, y) {
                (Expr::Binary(Binary::Distance | Binary::Subtract, v, w), _, Constant(0)) => {
                    compare(v, *relation, w)
                }
                (Expr::Binary(Binary::Xor, v, w), Relation::Equal, Constant(0))
                    if v.cost() == w.cost() =>
                {
                    compare(v, *relation, w)
                }
                (Expr::Binary(Binary::Excess, v, w), Relation::Equal, Constant(0)) => {
                    compare(v, Relation::AtMost, w)
                }
                (Expr::Binary(Binary::Excess, v, w), Relation::Unequal, Constant(0)) => {
                    compare(v, Relation::Greater, w)
                }
                (_, Relation::AtMost, Constant(0)) => compare(x, Relation::Equal, y),
                (Expr::Binary(Binary::Remainder, _, two), Relation::Unequal, Constant(0))
                    if **two == Constant(2) =>
                {
                    compare(x, Relation::Equal, &Constant(1))
                }
                (_, _, Constant(_)) | (Expr::Binary(Binary::Remainder | Binary::Xor, ..), ..) => {
                    Vec::new()
                }
                (Expr::Number(_), _, Expr::Binary(Binary::Remainder, ..)) => {
                    compare(y, relation.mirrored(), x)
                }
                _ if y.cost() <= 2 && x.cost() > y.cost() => compare(y, relation.mirrored(), x),
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    }
}
