//! Rewrites a formula as a person would write it, keeping its values on the table.

use super::goal::Goal;
use crate::bounds::{is_exact, PROMISED};
use crate::expr::Expr;
use crate::lists::{Fold, Series, View};
use crate::operators::Binary;
use crate::relation::Relation;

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
        .map(|(node, new)| expr.changed(&|old| std::ptr::eq(old, node).then(|| new.clone())));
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
        (Expr::Fold(fold, series, _), [mapping]) => plainer_fold(*fold, series, mapping),
        (
            Expr::Binary(Binary::Remainder, ..),
            [Expr::Binary(Binary::Distance, x, y), Constant(2)],
        ) => {
            vec![Expr::Binary(Binary::Add, x.clone(), y.clone()).with(Binary::Remainder, 2)]
        }
        (
            Expr::Binary(Binary::Remainder, ..),
            [Expr::Binary(Binary::Multiply, x, y), Constant(2)],
        ) => {
            let [x, y] = [x, y].map(|side| (**side).clone().with(Binary::Remainder, 2));
            vec![x.binary(Binary::Min, y)]
        }
        (Expr::Binary(Binary::Distance, ..), [x, y]) => vec![minus(x, y), minus(y, x)],
        (Expr::Binary(Binary::Add, ..), [x, y]) if x == y => {
            vec![(*x).clone().with(Binary::Multiply, 2)]
        }
        (Expr::Compare(relation, ..), [x, y]) => {
            plainer_comparison(x, *relation, y).into_iter().collect()
        }
        _ => Vec::new(),
    }
}

/// Often only the parity of a fold matters, or whether it is 0. A count then says it best.
fn plainer_fold(fold: Fold, series: &Series, mapping: &Expr) -> Vec<Expr> {
    let count = |test: Expr| test.over(Fold::Count, series);
    let with_parity = |bit: u64| count(Expr::Item.with(Binary::Remainder, 2).equals(bit));
    match (fold, mapping, &series.views[..]) {
        (Fold::Count | Fold::Leading, ..) => Vec::new(),
        (Fold::Sum, Expr::Item, [views @ .., View::Sorted, View::Differences]) => {
            let series = Series {
                views: views.to_vec(),
                ..*series
            };
            let [most, least] = [Fold::Max, Fold::Min].map(|fold| Expr::Item.over(fold, &series));
            vec![most.binary(Binary::Subtract, least)]
        }
        (Fold::Xor, Expr::Item, _) => vec![Expr::Item.over(Fold::Sum, series)],
        (Fold::Sum | Fold::Min | Fold::Max, Expr::Item, _) => Vec::new(),
        _ => vec![
            with_parity(1),
            with_parity(0),
            count(Expr::Item.compare(Relation::Greater, Expr::Constant(1))),
        ],
    }
}

fn plainer_comparison(x: &Expr, relation: Relation, y: &Expr) -> Option<Expr> {
    use Binary::{Add, Distance, Divide, Excess, Multiply, Remainder, Subtract, Xor};
    use Expr::Constant;
    use Relation::{AtLeast, AtMost, Equal, Greater, Less, Unequal};
    let compare = |x: &Expr, relation: Relation, y: &Expr| x.clone().compare(relation, y.clone());
    let is_zero = |x: &Expr| compare(x, Equal, &Constant(0));
    Some(match (x, relation, y) {
        (Expr::Binary(Distance | Subtract, v, w), _, Constant(0)) => compare(v, relation, w),
        (Expr::Binary(Xor, v, w), Equal, Constant(0)) if v.cost() == w.cost() => {
            compare(v, Equal, w)
        }
        (Expr::Binary(Excess, v, w), Equal, Constant(0)) => compare(v, AtMost, w),
        (Expr::Binary(Excess, v, w), Unequal, Constant(0)) => compare(v, Greater, w),
        (Expr::Binary(Excess, v, w), AtMost | Greater, Constant(gap)) => {
            compare(v, relation, &(**w).clone().with(Add, *gap))
        }
        (Expr::Binary(Multiply, v, w), Equal, Constant(0)) => {
            Expr::Or(is_zero(v).into(), is_zero(w).into())
        }
        (Expr::Binary(Add, v, w), Equal, Constant(0)) => {
            Expr::And(is_zero(v).into(), is_zero(w).into())
        }
        (Expr::Binary(Multiply | Add, ..), Unequal, Constant(0)) => {
            plainer_comparison(x, Equal, y)?.negated()
        }
        (Expr::Binary(Remainder, product, two), Equal, Constant(bit @ 0..=1))
            if **two == Constant(2) && matches!(**product, Expr::Binary(Multiply, ..)) =>
        {
            let parity = |side: &Expr| Box::new(side.clone().with(Remainder, 2).equals(*bit));
            let join = if *bit == 1 { Expr::And } else { Expr::Or };
            join(parity(product.children()[0]), parity(product.children()[1]))
        }
        // A quotient of two numbers is plainer as a comparison of them, which can also be proved.
        (Expr::Binary(Divide, v, w), Equal | AtMost, Constant(quotient))
            if !matches!(**w, Constant(_)) =>
        {
            let times = |factor: u64| (**w).clone().with(Multiply, factor);
            let is_below: Expr = compare(v, Less, &times(quotient.checked_add(1)?));
            if relation == AtMost || *quotient == 0 {
                is_below
            } else {
                Expr::And(
                    compare(v, AtLeast, &times(*quotient)).into(),
                    is_below.into(),
                )
            }
        }
        (Expr::Binary(Divide, ..), Unequal | Greater, Constant(_)) => {
            plainer_comparison(x, relation.negated(), y)?.negated()
        }
        (_, AtMost, Constant(0)) => is_zero(x),
        (Expr::Binary(Remainder, _, two), Unequal, Constant(bit @ 0..=1))
            if **two == Constant(2) =>
        {
            compare(x, Equal, &Constant(1 - bit))
        }
        (_, _, Constant(_)) | (Expr::Binary(Remainder | Xor, ..), ..) => return None,
        // This is 1 where `v` is 0, and 0 elsewhere: two cases in disguise.
        (Expr::Binary(Excess, one, v), ..) if **one == Constant(1) => {
            let [yes, no] = [1, 0].map(|value| compare(y, relation.mirrored(), &Constant(value)));
            is_zero(v).choose(yes, no)
        }
        (Constant(_), ..) | (Expr::Number(_), _, Expr::Binary(Remainder, ..)) => {
            compare(y, relation.mirrored(), x)
        }
        _ if y.cost() <= 2 && x.cost() > y.cost() => compare(y, relation.mirrored(), x),
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use itertools::iproduct;
    use Relation::{AtMost, Equal, Greater, Unequal};

    #[test]
    fn arithmetic_that_hides_a_condition_is_rewritten_to_the_same_values() {
        let (a, b, constant) = (|| Expr::Number(0), || Expr::Number(1), Expr::Constant);
        let is_small = constant(1).binary(Binary::Excess, a().with(Binary::Excess, 3));
        for (x, relation, y) in [
            (a().binary(Binary::Multiply, b()), Unequal, constant(0)),
            (a().binary(Binary::Add, b()), Equal, constant(0)),
            (a().binary(Binary::Excess, b()), AtMost, constant(1)),
            (a().binary(Binary::Excess, b()), Greater, constant(2)),
            (is_small.clone(), Unequal, b().with(Binary::Remainder, 2)),
            (is_small, AtMost, b()),
            (
                a().binary(Binary::Multiply, b()).with(Binary::Remainder, 2),
                Equal,
                constant(0),
            ),
            (
                a().binary(Binary::Multiply, b()).with(Binary::Remainder, 2),
                Equal,
                constant(1),
            ),
            (
                a().binary(Binary::Divide, b().with(Binary::Add, 1)),
                Unequal,
                constant(2),
            ),
            (
                a().binary(Binary::Divide, b().with(Binary::Add, 1)),
                Greater,
                constant(1),
            ),
        ] {
            let new = plainer_comparison(&x, relation, &y).unwrap();
            assert!(!new.nodes().contains(&&x), "{new:?}");
            let old = x.compare(relation, y);
            for (a, b) in iproduct!(0..7, 0..7) {
                let at = crate::Position::of_numbers(&[a, b]);
                assert_eq!(new.value(&at), old.value(&at), "{new:?}");
            }
        }
    }
}
