//! The recurrences to try. Each divides a number, so that the printed code takes few steps.

use crate::expr::Expr;
use crate::numbers::gcd;
use crate::operators::Binary;
use itertools::Itertools;

const LARGEST_DIVISOR: u64 = 20;
/// The largest denominator of a fraction such as 2/3.
const LARGEST_DENOMINATOR: u64 = 6;

/// The formula at a position of `count` numbers with one of them, or all, divided by 2, by 3 or
/// by another of the numbers.
pub fn simplest(count: usize) -> Vec<Expr> {
    let mut all: Vec<Expr> = [2, 3]
        .into_iter()
        .flat_map(|divisor| shrinking(count, |number| number.with(Binary::Divide, divisor)))
        .collect();
    all.extend(by_another(count, |number, other| {
        number.binary(Binary::Divide, other)
    }));
    all
}

fn by_another(count: usize, shrink: impl Fn(Expr, Expr) -> Expr) -> impl Iterator<Item = Expr> {
    (0..count).permutations(2).map(move |pair| {
        let mut numbers: Vec<Expr> = (0..count).map(Expr::Number).collect();
        numbers[pair[0]] = shrink(Expr::Number(pair[0]), Expr::Number(pair[1]));
        Expr::Recur(numbers)
    })
}

/// The formula with a number `n` replaced by `(times * n + shift) / divisor`, or divided by another
/// number or its double, rounding either way.
pub fn all(count: usize) -> Vec<Expr> {
    let mut all: Vec<Expr> = Vec::new();
    for times in [1, 2] {
        let divisor = |other: Expr| other.with(Binary::Multiply, times);
        all.extend(by_another(count, |number, other| {
            number.binary(Binary::Divide, divisor(other))
        }));
        all.extend(by_another(count, |number, other| {
            number
                .with(Binary::Excess, 1)
                .binary(Binary::Divide, divisor(other))
                .with(Binary::Add, 1)
        }));
    }
    for divisor in 2..=LARGEST_DIVISOR {
        let most_times: u64 = if divisor <= LARGEST_DENOMINATOR {
            divisor - 1
        } else {
            1
        };
        for times in (1..=most_times).filter(|&times| gcd(times, divisor) == 1) {
            let up = (0..divisor).map(|shift| (Binary::Add, shift));
            let down = (1..=divisor).map(|shift| (Binary::Excess, shift));
            for (op, shift) in up.chain(down) {
                all.extend(shrinking(count, |number| {
                    let scaled: Expr = number.with(Binary::Multiply, times);
                    scaled.with(op, shift).with(Binary::Divide, divisor)
                }));
            }
        }
    }
    all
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
