//! Sets of a sample's rows.

use crate::numbers::scramble;
use std::ops::{BitAnd, BitXor, Not};

/// How many rows a sample has.
pub const LANES: usize = 256;
const WORDS: usize = LANES / 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mask(pub [u64; WORDS]);

impl Mask {
    pub const NONE: Mask = Mask([0; WORDS]);
    pub const ALL: Mask = Mask([u64::MAX; WORDS]);

    #[inline]
    pub fn of(holds: impl Fn(usize) -> bool) -> Mask {
        // Bytes first, as that loop vectorises. A product then gathers eight of them into one.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let mut bytes: [u8; LANES] = [0; LANES];
        for (lane, byte) in bytes.iter_mut().enumerate() {
            *byte = holds(lane).into();
        }
        let mut words: [u64; WORDS] = [0; WORDS];
        for (index, eight) in bytes.as_chunks::<8>().0.iter().enumerate() {
            let bits: u64 = u64::from_le_bytes(*eight).wrapping_mul(GATHER) >> 56;
            words[index / 8] |= bits << (index % 8 * 8);
        }
        Mask(words)
    }

    pub fn has(self, lane: usize) -> bool {
        self.0[lane / 64] >> (lane % 64) & 1 == 1
    }

    pub fn lanes(self) -> impl Iterator<Item = usize> {
        (0..LANES).filter(move |&lane| self.has(lane))
    }

    pub fn fingerprint(self) -> u64 {
        self.0.iter().fold(0, |all, word| scramble(all ^ word))
    }

    #[inline]
    pub fn count(self) -> u32 {
        let [a, b, c, d] = self.0;
        a.count_ones() + b.count_ones() + c.count_ones() + d.count_ones()
    }
}

impl BitAnd for Mask {
    type Output = Mask;
    #[inline]
    fn bitand(self, Mask(y): Mask) -> Mask {
        let x = self.0;
        Mask([x[0] & y[0], x[1] & y[1], x[2] & y[2], x[3] & y[3]])
    }
}

impl BitXor for Mask {
    type Output = Mask;
    #[inline]
    fn bitxor(self, Mask(y): Mask) -> Mask {
        let x = self.0;
        Mask([x[0] ^ y[0], x[1] ^ y[1], x[2] ^ y[2], x[3] ^ y[3]])
    }
}

impl Not for Mask {
    type Output = Mask;
    #[inline]
    fn not(self) -> Mask {
        self ^ Mask::ALL
    }
}
