//! The typed form: the small language to which most scripts are lowered.
//!
//! The fast evaluator runs it, and a prover can read it. Every value is an `i64` or a row of them:
//! a truth value is 0 or 1, and a letter is its code. An operation that has no plain result, such
//! as an overflow, a division by zero or an index past the end, is a *fault*. The typed form does
//! not say what a faulting run means; Rhai's interpreter does.

use std::rc::Rc;

/// The type of a variable or of a function's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// No value.
    Nothing,
    /// 0 or 1.
    Bool,
    /// An integer.
    Number,
    /// A character.
    Letter,
    /// A row of truth values.
    Flags,
    /// A row of integers.
    List,
    /// A row of letters.
    Word,
}

impl Type {
    /// The type of an item, if this is a row.
    pub fn item(self) -> Option<Type> {
        match self {
            Type::Flags => Some(Type::Bool),
            Type::List => Some(Type::Number),
            Type::Word => Some(Type::Letter),
            _ => None,
        }
    }
}

/// One of a script's functions, which comes first, and all that it calls.
#[derive(Clone, Debug)]
pub struct Program {
    /// They may call each other, and themselves. Calls that nest too deeply are a fault.
    pub functions: Vec<Function>,
}

/// A function, for one choice of its parameters' types. Arguments are passed by value.
#[derive(Clone, Debug)]
pub struct Function {
    /// How many of the first variables are parameters.
    pub parameters: usize,
    /// The variables. Each is assigned before it is read.
    pub variables: Vec<Type>,
    /// What it gives.
    pub result: Type,
    /// Its value is the result, unless a [`Expr::Return`] comes first.
    pub body: Expr,
}

/// An expression or a statement.
///
/// Operands are evaluated in order. They do not jump out, and assign no variable that another reads.
#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    /// A constant number, truth value or letter.
    Number(i64),
    /// A constant row.
    Items(Rc<Vec<i64>>),
    /// The variable with this index.
    Variable(usize),
    /// Sets the variable with this index.
    Assign(usize, Box<Expr>),
    /// An operation on two numbers.
    Binary(Binary, Box<[Expr; 2]>),
    /// An operation that takes or makes a row.
    Row(Row, Vec<Expr>),
    /// A call of the function with this index.
    Call(usize, Vec<Expr>),
    /// Each in turn. The value is that of the last, and nothing if there is none.
    Block(Vec<Expr>),
    /// A condition, what is done if it holds, and what if not. `&&` and `||` are written so.
    If(Box<[Expr; 3]>),
    /// Repeats until a jump. `while c { b }` is `Loop(If(c, b, Break))`.
    Loop(Box<Expr>),
    /// A loop over a range.
    For(Box<For>),
    /// Evaluates the items, which may be rows, and then runs the body with each in the variable.
    Each(usize, Vec<Expr>, Box<Expr>),
    /// Leaves the innermost loop.
    Break,
    /// Starts the next round of the innermost loop.
    Continue,
    /// Leaves the function with this result.
    Return(Box<Expr>),
    /// Whether First is to move.
    First,
    /// Lists a move: what it adds to the score, if the move is a `gain`, and the parts that it
    /// leaves, each with a value for every parameter of `moves`. `to` leaves one part.
    /// `fn start` gives its position as one such move.
    Move(Option<Box<Expr>>, Vec<Vec<Expr>>),
    /// Lists a move that leaves a part for each number of a list.
    SplitInto(Box<Expr>),
    /// Ends the game and the whole run, with First's points in a game with scores, and else with
    /// 1, 0 or -1 for a win, draw or loss of the player to move. After a move it is a fault.
    End(Box<Expr>),
    /// A fault.
    Fail,
}

/// A loop over `first`, `first + step`, … as far as `last`. The three are evaluated once.
#[derive(Clone, Debug, PartialEq)]
pub struct For {
    /// The counter, which the body does not assign.
    pub variable: usize,
    /// The first value.
    pub first: Expr,
    /// The bound, which is included.
    pub last: Expr,
    /// A negative [`Expr::Number`] counts down. Any other step is a fault unless it is positive.
    pub step: Expr,
    /// What is done for each value.
    pub body: Expr,
}

/// An operation on two numbers. A comparison gives 0 or 1. `-x` is `0 - x`, and `!b` is `b == 0`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binary {
    /// `+`
    Add,
    /// `-`
    Subtract,
    /// `*`
    Multiply,
    /// `/`, rounding toward zero.
    Divide,
    /// `%`, with the sign of the left side.
    Remainder,
    /// `**`. A negative exponent is a fault.
    Power,
    /// `<<`. A negative count shifts right, and losing a high bit is a fault.
    ShiftLeft,
    /// `>>`, rounding down. A negative count shifts left.
    ShiftRight,
    /// `&`
    And,
    /// `|`
    Or,
    /// `^`
    Xor,
    /// `min`
    Min,
    /// `max`
    Max,
    /// `==`
    Equal,
    /// `!=`
    NotEqual,
    /// `<`
    Less,
    /// `<=`
    LessOrEqual,
    /// `>`
    Greater,
    /// `>=`
    GreaterOrEqual,
}

impl Binary {
    /// The result, or `None` for a fault.
    #[inline(always)]
    pub fn apply(self, a: i64, b: i64) -> Option<i64> {
        Some(match self {
            Binary::Add => a.checked_add(b)?,
            Binary::Subtract => a.checked_sub(b)?,
            Binary::Multiply => a.checked_mul(b)?,
            Binary::Divide => a.checked_div(b)?,
            Binary::Remainder => a.checked_rem(b)?,
            Binary::Power => a.checked_pow(b.try_into().ok()?)?,
            Binary::ShiftLeft => shift_left(a, b)?,
            Binary::ShiftRight => shift_left(a, b.saturating_neg())?,
            Binary::And => a & b,
            Binary::Or => a | b,
            Binary::Xor => a ^ b,
            Binary::Min => a.min(b),
            Binary::Max => a.max(b),
            Binary::Equal => (a == b).into(),
            Binary::NotEqual => (a != b).into(),
            Binary::Less => (a < b).into(),
            Binary::LessOrEqual => (a <= b).into(),
            Binary::Greater => (a > b).into(),
            Binary::GreaterOrEqual => (a >= b).into(),
        })
    }
}

fn shift_left(number: i64, bits: i64) -> Option<i64> {
    let wide = i128::from(number);
    let distance: u64 = bits.unsigned_abs().min(i64::BITS.into());
    let shifted: i128 = if bits < 0 {
        wide >> distance
    } else {
        wide << distance
    };
    shifted.try_into().ok()
}

/// An operation that takes or makes a row. A negative index counts from the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// `(item, …)`: the row of these items.
    Of,
    /// `(row)`: the number of items.
    Length,
    /// `(row, index)`: that item.
    Item,
    /// `(row, item)`: the first index of the item, or -1.
    IndexOf,
    /// `(row)`: the sum.
    Sum,
    /// `(row)`: the xor.
    Xor,
    /// `(row)`: the least item. An empty row is a fault.
    Min,
    /// `(row)`: the greatest item. An empty row is a fault.
    Max,
    /// `(row, row)`: whether they are equal.
    Equal,
    /// `(row, index, item)`: the row with that item replaced.
    Changed,
    /// `(row, index)`: the row without that item.
    Without,
    /// `(row, item)`: the row with one more item at its end.
    Pushed,
    /// `(row, length, item)`: the row, filled up to that length.
    Padded,
    /// `(row, from, end)`: those items, or as many as there are. A negative bound is a fault.
    Slice,
    /// `(row, row)`: one after the other.
    Joined,
    /// `(row)`: in rising order.
    Sorted,
    /// `(row)`: backwards.
    Reversed,
}
