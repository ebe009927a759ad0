//! What terms are built from, and at what cost.

use super::goal::Goal;
use super::recurrences;
use super::terms::Leaf;
use crate::expr::Expr;
use crate::operators::{Binary, Cost};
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
fn constants(goal: &Goal) -> impl Iterator<Item = Leaf> {
    let given: Vec<u64> = goal
        .table
        .constants
        .iter()
        .rev()
        .take(MOST_CONSTANTS)
        .copied()
        .collect();
    let near = given
        .iter()
        .flat_map(|&x| [x.saturating_add(1), x, x.saturating_sub(1)]);
    let sums = given
        .iter()
        .array_combinations()
        .map(|[x, y]| x.saturating_add(*y));
    let large = near
        .map(|x| (x, GIVEN_COST))
        .chain(sums.map(|x| (x, GIVEN_COST + 1)));
    let large = large
        .filter(|x| x.0 > LARGEST_CONSTANT)
        .map(|(x, cost)| (Expr::Constant(x), cost));
    let small = (0..=LARGEST_CONSTANT).map(Expr::Constant).map(priced);
    small.chain(large.collect_vec())
}

pub fn of_numbers(goal: &Goal) -> Vec<Leaf> {
    let count: usize = goal.numbers();
    let mut leaves: Vec<Expr> = Vec::new();
    for op in [Binary::Add, Binary::Excess] {
        leaves.extend((0..count).map(|x| Expr::Number(x).with(op, 1)));
    }
    let pairs: Vec<[usize; 2]> = (0..count)
        .array_combinations()
        .filter(|&[x, y]| goal.is_symmetric_in(x, y))
        .collect();
    for &[x, y] in &pairs {
        let ops = [Binary::Min, Binary::Max, Binary::Distance];
        leaves.extend(ops.map(|op| Expr::Number(x).binary(op, Expr::Number(y))));
    }
    if count >= 3 && pairs.len() == count * (count - 1) / 2 {
        let ops = [Binary::Min, Binary::Max, Binary::Add, Binary::Xor];
        leaves.extend(ops.map(|op| Expr::of_all(op, count)));
        leaves.extend((count == 3).then(|| Expr::Median((0..count).map(Expr::Number).collect())));
    }
    leaves.extend(recurrences::simplest(goal));
    let numbers = (0..count).map(Expr::Number).map(priced);
    numbers
        .chain(constants(goal))
        .chain(leaves.into_iter().map(priced))
        .collect()
}

/// A few features, each as cheap as a number.
pub fn of_set(goal: &Goal, set: &[Expr]) -> Vec<Leaf> {
    let mut leaves: Vec<Leaf> = set
        .iter()
        .map(|x| (x.clone(), 1))
        .chain(constants(goal))
        .collect();
    for op in [Binary::Add, Binary::Excess] {
        leaves.extend(set.iter().map(|x| (x.clone().with(op, 1), 2)));
    }
    for [x, y] in set
        .iter()
        .array_combinations()
        .filter(|[x, y]| x.cost() == y.cost())
    {
        let ops = [Binary::Min, Binary::Max, Binary::Distance];
        leaves.extend(ops.map(|op| (x.clone().binary(op, y.clone()), 3)));
    }
    leaves
}

/// Many features, each with its parity.
pub fn of_features<'a>(goal: &Goal, features: impl Iterator<Item = &'a Expr>) -> Vec<Leaf> {
    let with_parity = |x: &Expr| {
        let parity: Leaf = (x.clone().with(Binary::Remainder, 2), x.cost() + 1);
        [priced(x.clone()), parity]
    };
    constants(goal)
        .chain(features.unique().flat_map(with_parity))
        .collect()
}
