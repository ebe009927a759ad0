//! The nim product (Nim 积), which with xor as the sum makes the numbers below 2^64 a field.
//!
//! # Theorem (Conway)
//! Let `a ⊗ b` be the mex of `(a' ⊗ b) xor (a ⊗ b') xor (a' ⊗ b')` over `a' < a` and `b' < b`. For
//! `F = 2^(2^n)` the numbers below `F` are a field. `F ⊗ x` is the ordinary `Fx` for `x < F`, and
//! `F ⊗ F = F xor F/2`.
//!
//! # Proof
//! In outline: a field needs `(a xor a') ⊗ (b xor b') ≠ 0`, which forbids just the values under
//! the mex, and the least value left always serves. So `F`, the first number outside a field, is a
//! root of the first polynomial that has none inside it, which is `x² + x + F/2`.
//!
//! # Cost
//! The theorem multiplies numbers from their halves. Quarters of 16 bits are multiplied by
//! logarithms, so a product is 29 look-ups. The first one builds 384 KB of tables.

use crate::Nimber;
use std::convert::TryInto;
use std::ops::Mul;
use std::sync::OnceLock;

/// How many numbers of 16 bits are not 0. They are the powers of `GENERATOR`.
const ORDER: usize = 65_535;
const GENERATOR: u64 = 10_279;
/// The logarithm of 2^15, which is `F/2` for quarters.
const LOG_OF_HALF: usize = 3;
/// So many that no sum of logarithms has to be reduced.
const POWERS: usize = 2 * (ORDER + LOG_OF_HALF) + 1;

/// The logarithms and the powers. Of known lengths, they need no bounds checks.
type Tables = (Box<[u16; ORDER + 1]>, Box<[u16; POWERS]>);

/// `a ⊗ b`.
#[inline]
pub fn product(a: u64, b: u64) -> u64 {
    static TABLES: OnceLock<Tables> = OnceLock::new();
    let tables: &Tables = TABLES.get_or_init(tables);
    by_halves([a, b], 32, |halves, n| {
        match product_32(tables, halves, n) {
            x if n == 0 => x,
            // Here F/2 is 2^15 ⊗ 2^16, and the second factor is still to come.
            x => (((x >> 16) ^ (x & 0xffff)) << 16) ^ product_16(tables, [x >> 16, 1], 1),
        }
    })
}

/// The product of two numbers of 32 bits, multiplied `n` times by 2^15.
#[inline(always)]
fn product_32(tables: &Tables, pair: [u64; 2], n: usize) -> u64 {
    by_halves(pair, 16, |halves, more| {
        product_16(tables, halves, n + more)
    })
}

/// The same for two numbers of 16 bits.
#[inline(always)]
fn product_16((logs, powers): &Tables, [a, b]: [u64; 2], n: usize) -> u64 {
    if a == 0 || b == 0 {
        return 0;
    }
    let log = |number: u64| usize::from(logs[usize::from(number as u16)]);
    powers[log(a) + log(b) + n * LOG_OF_HALF].into()
}

/// `a ⊗ b` for `F = 2^half`, from three products of halves. `times(pair, n)` must multiply the
/// pair together, and `n` times by `F/2`, where `n` is 0 or 1.
#[inline(always)]
fn by_halves([a, b]: [u64; 2], half: u32, times: impl Fn([u64; 2], usize) -> u64) -> u64 {
    let (a1, b1): (u64, u64) = (a >> half, b >> half);
    let (a0, b0): (u64, u64) = (a ^ (a1 << half), b ^ (b1 << half));
    let low: u64 = times([a0, b0], 0);
    let high: u64 = times([a0 ^ a1, b0 ^ b1], 0) ^ low;
    (high << half) ^ low ^ times([a1, b1], 1)
}

/// The product of two numbers of so many `bits`, by the theorem alone.
fn without_tables(pair: [u64; 2], bits: u32) -> u64 {
    let half: u32 = bits / 2;
    if half == 0 {
        return pair[0] & pair[1];
    }
    by_halves(pair, half, |halves, n| match without_tables(halves, half) {
        product if n == 0 => product,
        product => without_tables([product, 1 << (half - 1)], half),
    })
}

fn tables() -> Tables {
    // Multiplying distributes over xor, so the products with single bits give all the others.
    let mut next: Vec<u16> = vec![0];
    for bit in 0..16 {
        let product: u16 = without_tables([1 << bit, GENERATOR], 16) as u16;
        (0..1 << bit).for_each(|below| next.push(next[below] ^ product));
    }
    let powers = std::iter::successors(Some(1), |&power| Some(next[usize::from(power)]));
    let powers: Vec<u16> = powers.take(POWERS).collect();
    let mut logs: Vec<u16> = vec![0; ORDER + 1];
    (0..ORDER).for_each(|log| logs[usize::from(powers[log])] = log as u16);
    (
        logs.try_into().expect("they fit"),
        powers.try_into().expect("they fit"),
    )
}

/// The nim product (Nim 积): the value of a coin in a [tartan](crate::coin_turning) game.
///
/// ```
/// use gamecore::Nimber;
///
/// assert_eq!(Nimber(5) * Nimber(4), Nimber(2));
/// assert_eq!(Nimber(2) * Nimber(2), Nimber(3));
/// assert_eq!(Nimber(2).inverse(), Some(Nimber(3)));
/// ```
impl Mul for Nimber {
    type Output = Nimber;

    #[inline]
    fn mul(self, other: Nimber) -> Nimber {
        Nimber(product(self.0, other.0))
    }
}

impl Nimber {
    /// The nimber whose product with this one is 1, or `None` for 0. It takes 126 products.
    pub fn inverse(self) -> Option<Nimber> {
        // In a field of 2^64, the inverse is the power 2^64 - 2 = 2 + 4 + ... + 2^63.
        let (mut square, mut inverse): (Nimber, Nimber) = (self, Nimber(1));
        for _ in 1..u64::BITS {
            square = square * square;
            inverse = inverse * square;
        }
        (self != Nimber(0)).then_some(inverse)
    }
}
