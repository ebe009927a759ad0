//! Short ways to write the typed form.

use crate::typed::{Binary, Expr, For, Row};

pub const ZERO: Expr = Expr::Number(0);
pub const ONE: Expr = Expr::Number(1);
pub const NOTHING: Expr = Expr::Block(Vec::new());
/// As the end of a slice, it takes all the rest.
pub const THE_END: Expr = Expr::Number(i64::MAX);

/// Constants are folded.
pub fn binary(operation: Binary, left: Expr, right: Expr) -> Expr {
    if let (&Expr::Number(left), &Expr::Number(right)) = (&left, &right) {
        if let Some(folded) = operation.apply(left, right) {
            return Expr::Number(folded);
        }
    }
    Expr::Binary(operation, Box::new([left, right]))
}

pub fn plus(expr: Expr, number: i64) -> Expr {
    binary(Binary::Add, expr, Expr::Number(number))
}

pub fn negated(number: Expr) -> Expr {
    binary(Binary::Subtract, ZERO, number)
}

pub fn not(truth: Expr) -> Expr {
    binary(Binary::Equal, truth, ZERO)
}

pub fn row<const N: usize>(operation: Row, operands: [Expr; N]) -> Expr {
    Expr::Row(operation, operands.into())
}

pub fn assign(variable: usize, value: Expr) -> Expr {
    Expr::Assign(variable, Box::new(value))
}

pub fn choose(condition: Expr, then: Expr, otherwise: Expr) -> Expr {
    Expr::If(Box::new([condition, then, otherwise]))
}

pub fn count(variable: usize, [first, last, step]: [Expr; 3], body: Expr) -> Expr {
    Expr::For(Box::new(For {
        variable,
        first,
        last,
        step,
        body,
    }))
}

/// `last`, after `before`.
pub fn after(mut before: Vec<Expr>, last: Expr) -> Expr {
    if before.is_empty() {
        return last;
    }
    before.push(last);
    Expr::Block(before)
}
