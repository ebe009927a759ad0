//! One expression as text, with the brackets that a reader or a compiler needs.

use crate::expr::Expr;
use crate::operators::{Binary, Property, Relation, Unary};
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Words,
    Rust,
    C,
}

/// How tightly a piece of text holds together, loosest first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Or,
    And,
    Comparison,
    /// Bracketed among other operators, as few remember how these bind.
    Bits,
    /// In words `mod` is bracketed within a sum, as `a - b mod m` is read in two ways.
    Mod,
    Sum,
    Product,
    Atom,
}

pub struct Notation<'a> {
    pub style: Style,
    pub names: &'a [String],
    /// What a recurrence calls.
    pub own_name: &'a str,
}

/// In code, a list has a name. A formula has at most one of each kind.
pub fn list_name(key: &Expr) -> &'static str {
    match key {
        Expr::Number(_) => "FIRST",
        _ => "CYCLE",
    }
}

impl Notation<'_> {
    pub fn whole(&self, expr: &Expr) -> String {
        self.write(expr).0
    }

    fn pick<T>(&self, words: T, code: T) -> T {
        if self.style == Style::Words {
            words
        } else {
            code
        }
    }

    fn operand(&self, expr: &Expr, loosest: Binding) -> String {
        match self.write(expr) {
            (text, binding) if binding < loosest => format!("({text})"),
            (text, _) => text,
        }
    }

    fn call<'a>(&self, name: &str, arguments: impl IntoIterator<Item = &'a Expr>) -> String {
        let mut arguments = arguments.into_iter().map(|x| self.whole(x));
        format!("{name}({})", arguments.join(", "))
    }

    fn write(&self, expr: &Expr) -> (String, Binding) {
        let atom = |text: String| (text, Binding::Atom);
        let all_names = || self.names.join(", ");
        match expr {
            Expr::Constant(value) if self.style == Style::C && *value > i32::MAX as u64 => {
                atom(format!("{value}ULL"))
            }
            Expr::Constant(value) => atom(value.to_string()),
            Expr::Number(index) => atom(self.names[*index].clone()),
            Expr::Median => atom(format!("median({})", all_names())),
            Expr::Unary(op, x) => atom(self.unary(*op, x)),
            Expr::Binary(op, x, y) if op.commutes() && matches!(**x, Expr::Constant(_)) => {
                self.binary(*op, y, x)
            }
            Expr::Binary(op, x, y) => self.binary(*op, x, y),
            Expr::Lookup(key, list) => atom(match self.style {
                Style::Words => format!("{list:?}[{}]", self.whole(key)),
                Style::Rust => format!(
                    "{}[{} as usize]",
                    list_name(key),
                    self.operand(key, Binding::Atom)
                ),
                Style::C => format!("{}[{}]", list_name(key), self.whole(key)),
            }),
            Expr::Recur(numbers) => atom(self.call(self.own_name, numbers)),
            Expr::If(test, yes, no) => {
                let [test, yes, no] = [test, yes, no].map(|x| self.whole(x));
                atom(match self.style {
                    Style::Words => format!("(if {test}: {yes}; otherwise: {no})"),
                    Style::Rust => format!("(if {test} {{ {yes} }} else {{ {no} }})"),
                    Style::C => format!("({test} ? {yes} : {no})"),
                })
            }
            Expr::Truth(truth) if self.style == Style::C => atom(u8::from(*truth).to_string()),
            Expr::Truth(truth) => atom(self.pick(
                if *truth { "always" } else { "never" }.to_owned(),
                truth.to_string(),
            )),
            Expr::Compare(relation, x, y) => self.comparison(*relation, x, y),
            Expr::Is(..) | Expr::OneOf(..) | Expr::ValueIsZero(_) => self.test(expr, true),
            Expr::Not(x) => self.test(x, false),
            Expr::And(x, y) => {
                let [x, y] = [x, y].map(|side| self.operand(side, Binding::And));
                (format!("{x} {} {y}", self.pick("and", "&&")), Binding::And)
            }
            Expr::Or(x, y) => {
                let [x, y] = [x, y].map(|side| match self.write(side) {
                    (text, Binding::And) => format!("({text})"),
                    (text, _) => text,
                });
                (format!("{x} {} {y}", self.pick("or", "||")), Binding::Or)
            }
        }
    }

    fn unary(&self, op: Unary, x: &Expr) -> String {
        let scaled = |factor: &str| format!("floor({} * {factor})", self.operand(x, Binding::Atom));
        let name: &str = match (op, self.style) {
            (Unary::TimesPhi, Style::Words) => return scaled("phi"),
            (Unary::TimesRootTwo, Style::Words) => return scaled("sqrt(2)"),
            (Unary::SquareRoot, Style::Words) => return format!("floor(sqrt({}))", self.whole(x)),
            (Unary::TimesPhi, _) => "times_phi",
            (Unary::TimesRootTwo, _) => "times_root_two",
            (Unary::SquareRoot, _) => "floor_sqrt",
            (Unary::CountOnes, _) => "popcount",
            (Unary::TrailingZeros, _) => "trailing_zeros",
            (Unary::BitLength, _) => "bit_length",
            (Unary::LowestBit, _) => "lowest_bit",
            (Unary::HighestBit, _) => "highest_bit",
            (Unary::OddPart, _) => "odd_part",
            (Unary::PrimeFactors, _) => "prime_factors",
            (Unary::LeastFactor, _) => "least_factor",
            (Unary::LowestFibonacci, _) => "lowest_fibonacci",
            (Unary::DigitSum, _) => "digit_sum",
            (Unary::TriangularRoot, _) => "triangular_root",
        };
        self.call(name, [x])
    }

    fn binary(&self, op: Binary, x: &Expr, y: &Expr) -> (String, Binding) {
        let infix = |sign: &str, binding: Binding, left: Binding, right: Binding| {
            let is_chain: bool =
                matches!(x, Expr::Binary(inner, ..) if *inner == op) && op.commutes();
            let left: String = self.operand(x, if is_chain { binding } else { left });
            (format!("{left} {sign} {}", self.operand(y, right)), binding)
        };
        let bits = |sign: &str| infix(sign, Binding::Bits, Binding::Atom, Binding::Atom);
        let product = |sign: &str| infix(sign, Binding::Product, Binding::Atom, Binding::Atom);
        let sum = |sign: &str| infix(sign, Binding::Sum, Binding::Sum, Binding::Product);
        // A bare number in Rust has no type to find a method on.
        let method = |name: &str| match x {
            Expr::Constant(value) => format!("{value}_u64.{}", self.call(name, [y])),
            _ => format!(
                "{}.{}",
                self.operand(x, Binding::Atom),
                self.call(name, [y])
            ),
        };
        let text: String = match (op, self.style) {
            (Binary::Add, _) => return sum("+"),
            (Binary::Subtract, _) => return sum("-"),
            (Binary::Multiply, _) => return product("*"),
            (Binary::Remainder, Style::Words) => return (product("mod").0, Binding::Mod),
            (Binary::Remainder, _) => return product("%"),
            (Binary::Xor, _) => return bits(self.pick("xor", "^")),
            (Binary::BitAnd, _) => return bits("&"),
            (Binary::BitOr, _) => return bits(self.pick("bitor", "|")),
            (Binary::Gcd, _) => self.call("gcd", [x, y]),
            (Binary::Divide, Style::Words) => format!("floor({})", product("/").0),
            (Binary::Divide, _) => return product("/"),
            (Binary::Excess, Style::Words) => format!("max({}, 0)", sum("-").0),
            (Binary::Excess, Style::Rust) => method("saturating_sub"),
            (Binary::Excess, Style::C) => self.call("saturating_sub", [x, y]),
            (Binary::Distance, Style::Words) => format!("|{}|", sum("-").0),
            (Binary::Distance, Style::Rust) => method("abs_diff"),
            (Binary::Distance, Style::C) => self.call("abs_diff", [x, y]),
            (Binary::Min | Binary::Max, style) => {
                let name: &str = if op == Binary::Min { "min" } else { "max" };
                match (style, x) {
                    (Style::Words, Expr::Binary(inner, v, w)) if *inner == op => {
                        self.call(name, [v, w, y])
                    }
                    (Style::Words, _) => self.call(name, [x, y]),
                    (Style::Rust, _) => method(name),
                    (Style::C, _) => self.call(&format!("{name}_of"), [x, y]),
                }
            }
        };
        (text, Binding::Atom)
    }

    fn comparison(&self, relation: Relation, x: &Expr, y: &Expr) -> (String, Binding) {
        let sign: &str = match relation {
            Relation::Equal => self.pick("=", "=="),
            Relation::Unequal => "!=",
            Relation::Less => "<",
            Relation::AtMost => "<=",
            Relation::Greater => ">",
            Relation::AtLeast => ">=",
        };
        let [x, y] = [x, y].map(|side| self.operand(side, self.pick(Binding::Bits, Binding::Sum)));
        (format!("{x} {sign} {y}"), Binding::Comparison)
    }

    /// A condition that has no sign to turn round, or its negation.
    fn test(&self, test: &Expr, holds: bool) -> (String, Binding) {
        let (not, bang): (&str, &str) = if holds { ("", "") } else { ("not ", "!") };
        let relation: Relation = if holds {
            Relation::Equal
        } else {
            Relation::Unequal
        };
        let text: String = match (test, self.style) {
            (Expr::Is(property, x), _) => {
                let (words, name): (&str, &str) = match property {
                    Property::PowerOfTwo => ("a power of 2", "is_power_of_two"),
                    Property::Fibonacci => ("a Fibonacci number", "is_fibonacci"),
                    Property::Prime => ("prime", "is_prime"),
                    Property::Square => ("a square", "is_square"),
                };
                self.pick(
                    format!("{} is {not}{words}", self.whole(x)),
                    format!("{bang}{}", self.call(name, [&**x])),
                )
            }
            (Expr::OneOf(x, members), Style::Words) => format!(
                "{} is {not}in {{{}}}",
                self.whole(x),
                members.iter().format(", ")
            ),
            (Expr::OneOf(x, members), Style::Rust) => format!(
                "{bang}matches!({}, {})",
                self.whole(x),
                members.iter().format(" | ")
            ),
            (Expr::OneOf(x, members), Style::C) => {
                let mut each = members
                    .iter()
                    .map(|&member| self.comparison(relation, x, &Expr::Constant(member)).0);
                let (sign, binding) = if holds {
                    (" || ", Binding::Or)
                } else {
                    (" && ", Binding::And)
                };
                return (each.join(sign), binding);
            }
            (Expr::ValueIsZero(_), _) => format!(
                "{}({}) {} 0",
                self.pick("G", "grundy"),
                self.names.join(", "),
                self.pick("=", "==")
            ),
            _ => format!(
                "{}{}",
                self.pick(not, bang),
                self.operand(test, Binding::Atom)
            ),
        };
        (text, Binding::Comparison)
    }
}
