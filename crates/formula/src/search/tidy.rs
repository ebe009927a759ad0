//! Rewrites a formula as a person would write it, keeping its values on the table.

use super::goal::Goal;
use crate::bounds::{is_exact, PROMISED};
use crate::expr::Expr;
use crate::operators::{Binary, Relation};

pub fn tidy(goal: &Goal, expr: Expr) -> Expr {
    let rewritten = |node| {
        plainer(node)
            .into_iter()
            .map(|new| expr.replacing(node, &new))
            .collect::<Vec<Expr>>()
    };
    let mut rewritten = expr.nodes().into_iter().flat_map(rewritten);
    match rewritten.find(|new| *new != expr && is_exact(new, PROMISED) && goal.is_met_by(new)) {
        Some(new) => tidy(goal, new),
        None => expr,
    }
}

/// What may do in the place of `node`. No rewrite undoes another.
fn plainer(node: &Expr) -> Vec<Expr> {
    use Expr::Constant;
    let minus = |x: &Expr, y: &Expr| x.clone().binary(Binary::Subtract, y.clone());
    match (node, &node.children()[..]) {
        (Expr::Binary(Binary::Excess, ..), [x, y]) => vec![minus(x, y)],
        (Expr::Binary(Binary::Distance, ..), [x, y]) => vec![minus(x, y), minus(y, x)],
        (Expr::Binary(Binary::Add, ..), [x, y]) if x == y => {
            vec![(*x).clone().with(Binary::Multiply, 2)]
        }
        (Expr::Compare(relation, ..), [x, y]) => {
            let compare = |x: &Expr, relation: Relation, y: &Expr| {
                vec![x.clone().compare(relation, y.clone())]
            };
            match (x, relation, y) {
                (
                    Expr::Binary(Binary::Distance | Binary::Subtract | Binary::Xor, v, w),
                    _,
                    Constant(0),
                ) => compare(v, *relation, w),
                (_, Relation::AtMost, Constant(0)) => compare(x, Relation::Equal, y),
                (Expr::Binary(Binary::Remainder, _, two), Relation::Unequal, Constant(0))
                    if **two == Constant(2) =>
                {
                    compare(x, Relation::Equal, &Constant(1))
                }
                (_, _, Constant(_)) => Vec::new(),
                _ if y.cost() <= 2
                    && x.cost() > y.cost()
                    && !matches!(x, Expr::Binary(Binary::Remainder, ..)) =>
                {
                    compare(y, relation.mirrored(), x)
                }
                _ => Vec::new(),
            }
        }
        _ => Vec::new(),
    }
}
