//! What terms are built from, and at what cost.

use super::goal::Goal;
use super::recurrences;
use super::terms::Leaf;
use crate::expr::Expr;
use crate::operators::Binary::{Add, Distance, Excess, Max, Min, Remainder, Xor};
use crate::operators::Cost;
use itertools::Itertools;

const LARGEST_CONSTANT: u64 = 10;
/// How many of the table's own constants are used.
const MOST_CONSTANTS: usize = 6;
/// Any of those, and its neighbours, costs at most this.
const GIVEN_COST: Cost = 3;

fn priced(expr: Expr) -> Leaf {
    let cost: Cost = expr.cost();
    (expr, cost)
}

/// The small constants, and those that came with the table: each, its neighbours, and sums of two.
fn constants(goal: &Goal) -> Vec<Leaf> {
    let given: Vec<u64> = goal.largest_constants(MOST_CONSTANTS);
    let mut large: Vec<(u64, Cost)> = Vec::new();
    for x in &given {
        large.extend([1, 0, -1].map(|near| (x.saturating_add_signed(near), GIVEN_COST)));
    }
    for [x, y] in given.iter().array_combinations() {
        large.push((x.saturating_add(*y), GIVEN_COST + 1));
    }
    large.retain(|constant| constant.0 > LARGEST_CONSTANT);
    let large = large.into_iter().map(|(x, cost)| (Expr::Constant(x), cost));
    let small = (0..=LARGEST_CONSTANT).map(Expr::Constant).map(priced);
    small.chain(large).collect()
}

pub fn of_numbers(goal: &Goal) -> Vec<Leaf> {
    let count: usize = goal.numbers();
    let mut leaves: Vec<Leaf> = Expr::numbers(count).into_iter().map(priced).collect();
    leaves.append(&mut constants(goal));
    let mut others: Vec<Expr> = Vec::new();
    for op in [Add, Excess] {
        others.extend((0..count).map(|x| Expr::Number(x).with(op, 1)));
    }
    let mut is_unordered: bool = count >= 3;
    for [x, y] in (0..count).array_combinations() {
        if goal.is_symmetric_in(x, y) {
            others
                .extend([Min, Max, Distance].map(|op| Expr::Number(x).binary(op, Expr::Number(y))));
        } else {
            is_unordered = false;
        }
    }
    if is_unordered {
        others.extend([Min, Max, Add, Xor].map(|op| Expr::of_all(op, count)));
        others.extend((count == 3).then(|| Expr::Median(Expr::numbers(count))));
    }
    others.append(&mut recurrences::simplest(goal));
    leaves.extend(others.into_iter().map(priced));
    leaves
}

/// A few features, each as cheap as a number.
pub fn of_set(goal: &Goal, set: &[Expr]) -> Vec<Leaf> {
    let mut leaves: Vec<Leaf> = set.iter().map(|x| (x.clone(), 1)).collect();
    leaves.append(&mut constants(goal));
    for op in [Add, Excess] {
        leaves.extend(set.iter().map(|x| (x.clone().with(op, 1), 2)));
    }
    for [x, y] in set.iter().array_combinations() {
        if x.cost() == y.cost() {
            leaves.extend([Min, Max, Distance].map(|op| (x.clone().binary(op, y.clone()), 3)));
        }
    }
    leaves
}

/// Many features, each with its parity.
pub fn of_features<'a>(goal: &Goal, features: impl Iterator<Item = &'a Expr>) -> Vec<Leaf> {
    let mut leaves: Vec<Leaf> = constants(goal);
    for feature in features.unique() {
        leaves.push(priced(feature.clone()));
        leaves.push((feature.clone().with(Remainder, 2), feature.cost() + 1));
    }
    leaves
}
