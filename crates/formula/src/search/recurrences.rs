//! The recurrences to try. Each shrinks a number by a share of it, so that code takes few steps.

use super::goal::Goal;
use crate::expr::Expr;
use crate::numbers::gcd;
use crate::operators::{Binary, Unary};
use itertools::Itertools;

const MOST_NUMBERS: usize = 3;
const LARGEST_DIVISOR: u64 = 20;
/// The largest denominator of a fraction such as 2/3.
const LARGEST_DENOMINATOR: u64 = 6;
/// How many of the table's constants, and their products, are tried as divisors.
const MOST_CONSTANTS: usize = 4;

fn are_tried(goal: &Goal) -> bool {
    goal.numbers() <= MOST_NUMBERS && !goal.table.has_lists() && !goal.is_signed()
}

/// Those that a value may be computed with: the formula with one number, or all, divided by 2,
/// by 3 or by another of the numbers.
pub fn simplest(goal: &Goal) -> Vec<Expr> {
    if goal.is_condition || !are_tried(goal) {
        return Vec::new();
    }
    let count: usize = goal.numbers();
    let divided = |divisor: u64| shrinking(count, |n| n.with(Binary::Divide, divisor));
    let by_another = by_another(count, |n, other| n.binary(Binary::Divide, other));
    [2, 3]
        .into_iter()
        .flat_map(divided)
        .chain(by_another)
        .collect()
}

/// The formula with a number divided, cut by a share, or replaced by a root.
pub fn all(goal: &Goal) -> Vec<Expr> {
    use Binary::{Add, Divide, Excess, Multiply, Remainder};
    if !are_tried(goal) {
        return Vec::new();
    }
    let count: usize = goal.numbers();
    let mut all: Vec<Expr> = Vec::new();
    for times in [1, 2] {
        let divided = |n: Expr, other: Expr| n.binary(Divide, other.with(Multiply, times));
        all.extend(by_another(count, divided));
        all.extend(by_another(count, |n, other| {
            divided(n.with(Excess, 1), other).with(Add, 1)
        }));
    }
    // Steps of n / k + 1, as many at once as it takes for n / k to fall or for k to divide n.
    all.extend(by_another(count, |n, k| {
        let share: Expr = n.clone().binary(Divide, k.clone());
        let step: Expr = share.clone().with(Add, 1);
        let steps: Expr = n
            .clone()
            .binary(Remainder, k)
            .binary(Add, share)
            .binary(Divide, step.clone());
        n.binary(Excess, steps.binary(Multiply, step))
    }));
    for divisor in 2..=LARGEST_DIVISOR {
        let most_times: u64 = if divisor <= LARGEST_DENOMINATOR {
            divisor - 1
        } else {
            1
        };
        for times in (1..=most_times).filter(|&times| gcd(times, divisor) == 1) {
            let up = (0..divisor).map(|shift| (Add, shift));
            for (op, shift) in up.chain((1..=divisor).map(|shift| (Excess, shift))) {
                all.extend(shrinking(count, |n| {
                    n.with(Multiply, times)
                        .with(op, shift)
                        .with(Divide, divisor)
                }));
            }
        }
    }
    for (divisor, shift, more) in itertools::iproduct!(3..=LARGEST_DIVISOR, 0..=1, 0..=1) {
        all.extend(shrinking(count, |n| {
            let share: Expr = n.clone().with(Add, shift).with(Divide, divisor);
            n.binary(Excess, share).with(Excess, more)
        }));
    }
    for divisor in large_divisors(goal) {
        for (op, shift) in [
            (Add, 0),
            (Add, 1),
            (Add, divisor - 1),
            (Add, divisor - 2),
            (Excess, 1),
        ] {
            all.extend(shrinking(count, |n| {
                n.with(op, shift).with(Divide, divisor)
            }));
        }
    }
    let roots = [Unary::SquareRoot, Unary::TriangularRoot];
    for (root, divisor, shift) in itertools::iproduct!(roots, 1..=3, 0..=1) {
        all.extend(shrinking(count, |n| {
            Expr::Unary(root, n.with(Excess, shift).with(Divide, divisor).into())
        }));
    }
    all
}

fn large_divisors(goal: &Goal) -> Vec<u64> {
    let given = goal.table.constants.iter().rev().take(MOST_CONSTANTS);
    let given = given.flat_map(|&x| [x, x.saturating_sub(1)]).chain([1, 2]);
    let products = given
        .clone()
        .cartesian_product(given)
        .filter_map(|(x, y)| x.checked_mul(y));
    let largest: u64 = goal.rows.last().map_or(0, |row| row.rank);
    products
        .filter(|&x| LARGEST_DIVISOR < x && x < largest)
        .unique()
        .collect()
}

fn by_another(count: usize, shrink: impl Fn(Expr, Expr) -> Expr) -> impl Iterator<Item = Expr> {
    (0..count).permutations(2).map(move |pair| {
        let mut numbers: Vec<Expr> = (0..count).map(Expr::Number).collect();
        numbers[pair[0]] = shrink(Expr::Number(pair[0]), Expr::Number(pair[1]));
        Expr::Recur(numbers)
    })
}

fn shrinking(count: usize, shrink: impl Fn(Expr) -> Expr) -> Vec<Expr> {
    let recur = |moves: &dyn Fn(usize) -> bool| {
        let number = |i: usize| {
            if moves(i) {
                shrink(Expr::Number(i))
            } else {
                Expr::Number(i)
            }
        };
        Expr::Recur((0..count).map(number).collect())
    };
    let singly = (0..count).map(|which| recur(&|i| i == which));
    singly
        .chain((count > 1).then(|| recur(&|_| true)))
        .collect()
}
