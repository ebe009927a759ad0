//! Formulas in words and as code.

mod code;
mod notation;
#[cfg(test)]
mod tests;

pub use code::{usable_names, Language};

use crate::expr::Expr;
use crate::operators::{Property, Unary};
use crate::Formula;
use itertools::Itertools;
use notation::{Notation, Style};
use std::fmt;

impl Formula {
    /// The formula in words: one line, or a line for each case.
    pub fn lines(&self) -> Vec<String> {
        let notation = Notation {
            style: Style::Words,
            names: &self.names,
            own_name: if self.is_condition { "losing" } else { "G" },
        };
        let mut lines: Vec<String> = Vec::new();
        let mut rest: &Expr = &self.expr;
        while let Expr::If(test, yes, no) = rest {
            lines.push(format!(
                "if {}: {}",
                notation.whole(test),
                notation.whole(yes)
            ));
            rest = no;
        }
        let lead: &str = if lines.is_empty() { "" } else { "otherwise: " };
        lines.push(format!("{lead}{}", notation.whole(rest)));
        lines
    }

    /// What the less usual names in the formula mean.
    pub fn glossary(&self) -> Vec<&'static str> {
        let meaning = |node: &Expr| {
            match node {
            Expr::Unary(Unary::CountOnes, _) => Some("popcount(x) is the number of 1 bits in x"),
            Expr::Unary(Unary::TrailingZeros, _) => Some("trailing_zeros(x) is how often 2 divides x, and 0 for 0"),
            Expr::Unary(Unary::BitLength, _) => Some("bit_length(x) is the number of binary digits in x, and 0 for 0"),
            Expr::Unary(Unary::LowestBit, _) => Some("lowest_bit(x) is x & -x"),
            Expr::Unary(Unary::HighestBit, _) => Some("highest_bit(x) is the largest power of 2 up to x, and 0 for 0"),
            Expr::Unary(Unary::OddPart, _) => Some("odd_part(x) is x without its factors of 2"),
            Expr::Unary(Unary::TimesPhi, _) => Some("phi is the golden ratio, (1 + sqrt(5)) / 2"),
            Expr::Unary(Unary::PrimeFactors, _) => Some("prime_factors(x) counts the prime factors of x, with repeats"),
            Expr::Unary(Unary::LeastFactor, _) => Some("least_factor(x) is the least prime factor of x, and x for 0 and 1"),
            Expr::Unary(Unary::LowestFibonacci, _) => {
                Some("lowest_fibonacci(x) is the last term when x is written greedily as a sum of Fibonacci numbers")
            }
            Expr::Is(Property::Fibonacci, _) => Some("the Fibonacci numbers start 0, 1, 2, 3, 5, 8"),
            Expr::Unary(Unary::TriangularRoot, _) => Some("triangular_root(x) is the largest k with 1 + 2 + ... + k <= x"),
Expr::Lookup(..) => Some("a list is indexed from 0"),
            _ => None,
        }
        };
        self.expr
            .nodes()
            .into_iter()
            .filter_map(meaning)
            .unique()
            .collect()
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.lines().join("; "))
    }
}
