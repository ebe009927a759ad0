//! Whether a formula of one number repeats.

use crate::expr::Expr;
use crate::numbers::gcd;
use crate::operators::Binary;

/// From `start` on, values repeat every `length` positions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    /// The first position that repeats.
    pub start: u64,
    /// At least 1.
    pub length: u64,
}

pub fn common_period(a: Period, b: Period) -> Option<Period> {
    let start: u64 = a.start.max(b.start);
    let length: u64 = (a.length / gcd(a.length, b.length)).checked_mul(b.length)?;
    Some(Period { start, length })
}

/// A period that a formula of one number has by its shape alone.
pub fn period(expr: &Expr) -> Option<Period> {
    let settled_from = |start: u64| Some(Period { start, length: 1 });
    match (expr, &expr.children()[..]) {
        (Expr::Number(_) | Expr::Recur(_), _) => None,
        (Expr::Call(callee, _), [Expr::Number(_)]) => period(callee),
        (Expr::Binary(Binary::Remainder, ..), [x, Expr::Constant(modulus)])
            if period(x).is_none() =>
        {
            period_modulo(x, *modulus).map(|length| Period { start: 0, length })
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
fn period_modulo(expr: &Expr, modulus: u64) -> Option<u64> {
    match (expr, &expr.children()[..]) {
        (Expr::Number(_), _) => Some(modulus),
        (Expr::Binary(Binary::Add | Binary::Multiply, ..), [x, Expr::Constant(_)]) => {
            period_modulo(x, modulus)
        }
        (Expr::Binary(Binary::Divide, ..), [x, Expr::Constant(divisor)]) => {
            period_modulo(x, modulus.checked_mul(*divisor)?)
        }
        _ => None,
    }
}
