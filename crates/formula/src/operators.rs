//! The parts that formulas are built from: what each computes, and what it costs.
//!
//! A cost says how surprising a part is. Each unit multiplies the number of formulas by about five.

use crate::numbers::*;

pub type Cost = u32;

/// Trial division is too slow for larger numbers.
pub const LARGEST_FACTORED: u64 = 1 << 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Unary {
    CountOnes,
    TrailingZeros,
    BitLength,
    LowestBit,
    OddPart,
    TimesPhi,
    SquareRoot,
    PrimeFactors,
    HighestBit,
    TimesRootTwo,
    LowestFibonacci,
    LeastFactor,
    DigitSum,
    /// The largest k with 1 + 2 + ... + k at most the operand.
    TriangularRoot,
}

impl Unary {
    pub const ALL: [Unary; 14] = {
        use Unary::*;
        [
            CountOnes,
            TrailingZeros,
            BitLength,
            LowestBit,
            OddPart,
            TimesPhi,
            SquareRoot,
            PrimeFactors,
            HighestBit,
            TimesRootTwo,
            LowestFibonacci,
            LeastFactor,
            DigitSum,
            TriangularRoot,
        ]
    };

    pub fn cost(self) -> Cost {
        use Unary::*;
        match self {
            CountOnes | TrailingZeros | BitLength | LowestBit | OddPart | TimesPhi | SquareRoot
            | PrimeFactors => 3,
            HighestBit | TimesRootTwo | LowestFibonacci | LeastFactor | DigitSum
            | TriangularRoot => 4,
        }
    }

    /// Each gives 0 for 0.
    pub fn apply(self, x: u64) -> Option<u64> {
        if x == 0 {
            return Some(0);
        }
        Some(match self {
            Unary::CountOnes => x.count_ones().into(),
            Unary::TrailingZeros => x.trailing_zeros().into(),
            Unary::BitLength => u64::from(x.ilog2()) + 1,
            Unary::LowestBit => 1 << x.trailing_zeros(),
            Unary::OddPart => x >> x.trailing_zeros(),
            Unary::TimesPhi => times_phi(x)?,
            Unary::SquareRoot => x.isqrt(),
            Unary::HighestBit => 1 << x.ilog2(),
            Unary::TimesRootTwo => x.checked_mul(x)?.checked_mul(2)?.isqrt(),
            Unary::LowestFibonacci => lowest_fibonacci(x),
            Unary::PrimeFactors | Unary::LeastFactor if x > LARGEST_FACTORED => return None,
            Unary::PrimeFactors => prime_factors(x),
            Unary::LeastFactor => least_factor(x),
            Unary::DigitSum => digit_sum(x),
            Unary::TriangularRoot => ((x.checked_mul(8)? + 1).isqrt() - 1) / 2,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Binary {
    Remainder,
    Add,
    /// The difference, or 0 where it would be negative.
    Excess,
    Divide,
    Multiply,
    Xor,
    Min,
    Max,
    Distance,
    BitAnd,
    BitOr,
    Gcd,
    /// Takes the place of an `Excess` that is never negative.
    Subtract,
}

impl Binary {
    /// Those that the search tries.
    pub const ALL: [Binary; 12] = {
        use Binary::*;
        [
            Remainder, Add, Excess, Divide, Multiply, Xor, Min, Max, Distance, BitAnd, BitOr, Gcd,
        ]
    };

    pub fn cost(self) -> Cost {
        use Binary::*;
        match self {
            Remainder | Add | Excess | Subtract | Divide => 1,
            Multiply | Xor | Min | Max | Distance | BitAnd | BitOr => 2,
            Gcd => 3,
        }
    }

    /// Whether it is school arithmetic, which anyone reads at a glance.
    pub fn is_arithmetic(self) -> bool {
        !matches!(
            self,
            Binary::Xor | Binary::BitAnd | Binary::BitOr | Binary::Gcd
        )
    }

    pub fn commutes(self) -> bool {
        use Binary::*;
        !matches!(self, Remainder | Excess | Subtract | Divide)
    }

    #[inline]
    pub fn apply(self, x: u64, y: u64) -> Option<u64> {
        match self {
            Binary::Remainder => x.checked_rem(y),
            Binary::Add => x.checked_add(y),
            Binary::Excess => Some(x.saturating_sub(y)),
            Binary::Subtract => x.checked_sub(y),
            Binary::Divide => x.checked_div(y),
            Binary::Multiply => x.checked_mul(y),
            Binary::Xor => Some(x ^ y),
            Binary::Min => Some(x.min(y)),
            Binary::Max => Some(x.max(y)),
            Binary::Distance => Some(x.abs_diff(y)),
            Binary::BitAnd => Some(x & y),
            Binary::BitOr => Some(x | y),
            Binary::Gcd => Some(gcd(x, y)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Property {
    PowerOfTwo,
    Fibonacci,
    Prime,
    Square,
}

impl Property {
    pub const ALL: [Property; 4] = {
        use Property::*;
        [PowerOfTwo, Fibonacci, Prime, Square]
    };
    pub const COST: Cost = 3;

    pub fn holds(self, x: u64) -> Option<bool> {
        Some(match self {
            Property::PowerOfTwo => x.is_power_of_two(),
            Property::Fibonacci => lowest_fibonacci(x) == x,
            Property::Prime => x >= 2 && Unary::LeastFactor.apply(x)? == x,
            Property::Square => x.isqrt().pow(2) == x,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Relation {
    pub fn holds(self, x: u64, y: u64) -> bool {
        match self {
            Relation::Equal => x == y,
            Relation::Unequal => x != y,
            Relation::Less => x < y,
            Relation::AtMost => x <= y,
            Relation::Greater => x > y,
            Relation::AtLeast => x >= y,
        }
    }

    /// The relation with its sides swapped.
    pub fn mirrored(self) -> Relation {
        match self {
            Relation::Less => Relation::Greater,
            Relation::AtMost => Relation::AtLeast,
            Relation::Greater => Relation::Less,
            Relation::AtLeast => Relation::AtMost,
            Relation::Equal | Relation::Unequal => self,
        }
    }

    pub fn negated(self) -> Relation {
        match self {
            Relation::Equal => Relation::Unequal,
            Relation::Unequal => Relation::Equal,
            Relation::Less => Relation::AtLeast,
            Relation::AtMost => Relation::Greater,
            Relation::Greater => Relation::AtMost,
            Relation::AtLeast => Relation::Less,
        }
    }
}
