//! Division by a constant, as an automaton that reads the bits and keeps the remainder.

use super::{Number, Register, Set};
use ruddy::VariableId;

/// A diagram is as wide as the odd part of a constant that it multiplies or divides by.
pub const LARGEST_CONSTANT: u64 = 4096;

/// The divisions so far, as a formula often repeats one.
#[derive(Default)]
pub struct Divisions(Vec<((Number, u64, bool), Number)>);

impl Divisions {
    const MOST_KEPT: usize = 16;

    /// The quotient or the remainder of a number that is not negative, by a positive constant.
    pub fn divide(&mut self, dividend: &Number, divisor: u64, is_remainder: bool) -> Number {
        let key: (Number, u64, bool) = (dividend.clone(), divisor, is_remainder);
        if let Some((_, result)) = self.0.iter().find(|(known, _)| *known == key) {
            return result.clone();
        }
        let twos: usize = divisor.trailing_zeros() as usize;
        let odd: usize = (divisor >> twos) as usize;
        let high: Number = dividend.halved(twos);
        let result: Number = if is_remainder {
            let upper: Number = remainder(&high, odd).doubled(twos);
            upper.zip(&dividend.low_bits(twos), |a, b| a | b)
        } else {
            quotient(&high, odd)
        };
        self.0.insert(0, (key, result.clone()));
        self.0.truncate(Self::MOST_KEPT);
        result
    }
}

fn remainder(dividend: &Number, divisor: usize) -> Number {
    if divisor == 1 {
        return Number::constant(0);
    }
    let width: usize = divisor.ilog2() as usize + 1;
    bits_of(dividend, width, |bits, i| {
        by_remainder(bits, divisor, |rest| rest >> i & 1 == 1)
    })
}

fn quotient(dividend: &Number, divisor: usize) -> Number {
    if divisor == 1 {
        return dividend.clone();
    }
    bits_of(dividend, dividend.width(), |bits, i| {
        by_remainder(&bits[i..], 2 * divisor, |rest| rest >= divisor)
    })
}

/// A function of `operand`, each bit of which is first built on the bits of a plain register.
fn bits_of(operand: &Number, width: usize, bit: impl Fn(&[VariableId], usize) -> Set) -> Number {
    let spare: Register = Register::spare(operand.width(), false);
    let bits: Vec<VariableId> = spare.variables();
    let link: Set = spare.number().equals(operand);
    Number::unsigned((0..width).map(|i| link.join(&bit(&bits, i), &bits)))
}

/// Where the remainder of the number with these bits passes a test.
fn by_remainder(bits: &[VariableId], divisor: usize, passes: impl Fn(usize) -> bool) -> Set {
    // The set on the lower bits, for each remainder of the higher ones.
    let mut below: Vec<Set> = (0..divisor).map(|rest| Set::of(passes(rest))).collect();
    for &bit in bits {
        let next = |rest: usize| &below[rest % divisor];
        let layer = (0..divisor).map(|rest| Set::branch(bit, next(2 * rest + 1), next(2 * rest)));
        below = layer.collect();
    }
    below.swap_remove(0)
}
