//! What a formula's shape says of all its values: how large they get, and whether they repeat.

use crate::expr::Expr;
use crate::numbers::gcd;
use crate::operators::{Binary, Property, Unary, LARGEST_FACTORED};
use crate::table::Period;

/// Every formula is exact for numbers up to this.
pub const PROMISED: u64 = 1_000_000_000;

/// The most that `op` gives for an operand up to `x`; `None` if it may overflow.
pub fn unary_ceiling(op: Unary, x: u64) -> Option<u64> {
    match op {
        Unary::PrimeFactors | Unary::LeastFactor if x > LARGEST_FACTORED => None,
        Unary::CountOnes | Unary::TrailingZeros | Unary::BitLength | Unary::PrimeFactors => {
            Some(u64::BITS.into())
        }
        // The printed code steps through the Fibonacci numbers to one past its result.
        Unary::TimesPhi | Unary::LowestFibonacci => x.checked_mul(3).map(|_| x * 2),
        Unary::SquareRoot | Unary::TimesRootTwo | Unary::TriangularRoot => op.apply(x),
        _ => Some(x),
    }
}

/// The most that `op` gives for operands up to `x` and `y`; `None` if it may overflow.
pub fn binary_ceiling(op: Binary, x: u64, y: u64) -> Option<u64> {
    match op {
        Binary::Add | Binary::Xor | Binary::BitOr => x.checked_add(y),
        Binary::Multiply => x.checked_mul(y),
        Binary::Remainder | Binary::Min | Binary::BitAnd => Some(x.min(y)),
        Binary::Excess | Binary::Subtract | Binary::Divide => Some(x),
        Binary::Max | Binary::Distance | Binary::Gcd => Some(x.max(y)),
    }
}

/// Whether nothing in `expr` can overflow while the position's numbers are at most `largest`.
pub fn is_exact(expr: &Expr, largest: u64) -> bool {
    // Only a halving recurrence has its value computed with, so this many steps bound any.
    let steps: u32 = largest.ilog2() + 2;
    (0..steps)
        .try_fold(0, |smaller, _| ceiling(expr, largest, smaller))
        .is_some()
}

fn ceiling(expr: &Expr, largest: u64, smaller: u64) -> Option<u64> {
    let below = |x: &Expr| ceiling(x, largest, smaller);
    let children: Vec<u64> = expr
        .children()
        .into_iter()
        .map(below)
        .collect::<Option<_>>()?;
    match expr {
        Expr::Constant(value) => Some(*value),
        Expr::Number(_) | Expr::Median => Some(largest),
        Expr::Unary(op, _) => unary_ceiling(*op, children[0]),
        Expr::Binary(op, ..) => binary_ceiling(*op, children[0], children[1]),
        Expr::Lookup(_, values) => values.iter().copied().max(),
        Expr::Recur(_) => Some(smaller),
        Expr::If(..) => children.into_iter().max(),
        Expr::Is(Property::Prime, _) => unary_ceiling(Unary::LeastFactor, children[0]).and(Some(1)),
        Expr::Is(Property::Fibonacci, _) => {
            unary_ceiling(Unary::LowestFibonacci, children[0]).and(Some(1))
        }
        Expr::ValueIsZero(x) => is_exact(x, largest).then_some(1),
        _ => Some(1),
    }
}

pub fn common_period(a: Period, b: Period) -> Option<Period> {
    Some(Period {
        start: a.start.max(b.start),
        length: (a.length / gcd(a.length, b.length)).checked_mul(b.length)?,
    })
}

/// A period that a formula of one number has by its shape alone.
pub fn period(expr: &Expr) -> Option<Period> {
    let settled_from = |start: u64| Some(Period { start, length: 1 });
    match (expr, &expr.children()[..]) {
        (Expr::Number(_) | Expr::Recur(_), _) => None,
        (Expr::Binary(Binary::Remainder, ..), [x, Expr::Constant(modulus)])
            if period(x).is_none() =>
        {
            period_modulo(x, *modulus)
        }
        (Expr::Compare(..), [Expr::Number(_), Expr::Constant(bound)]) => settled_from(bound + 1),
        (Expr::OneOf(_, members), [Expr::Number(_)]) => settled_from(members.iter().max()? + 1),
        (Expr::If(..), [test, Expr::Lookup(x, _), rest]) if **x == Expr::Number(0) => {
            // The list is finite, so the test must end up false.
            common_period(period(test)?, period(rest)?)
        }
        (_, children) => children
            .iter()
            .try_fold(settled_from(0)?, |all, x| common_period(all, period(x)?)),
    }
}

/// A period of the remainders of `expr`, which itself grows.
fn period_modulo(expr: &Expr, modulus: u64) -> Option<Period> {
    match (expr, &expr.children()[..]) {
        (Expr::Number(_), _) => Some(Period {
            start: 0,
            length: modulus,
        }),
        (Expr::Binary(Binary::Add | Binary::Multiply, ..), [x, Expr::Constant(_)]) => {
            period_modulo(x, modulus)
        }
        (Expr::Binary(Binary::Divide, ..), [x, Expr::Constant(divisor)]) => {
            period_modulo(x, modulus.checked_mul(*divisor)?)
        }
        _ => None,
    }
}
