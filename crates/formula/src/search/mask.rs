//! Sets of a sample's rows, and lists of them that are quick to search.

use crate::numbers::scramble;
use crate::operators::Cost;
use std::ops::{BitAnd, BitXor, Not};

/// How many rows a sample has.
pub const LANES: usize = 256;
const WORDS: usize = LANES / 64;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mask([u64; WORDS]);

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

    pub fn count(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }
}

impl BitAnd for Mask {
    type Output = Mask;
    fn bitand(self, other: Mask) -> Mask {
        Mask(std::array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl BitXor for Mask {
    type Output = Mask;
    fn bitxor(self, other: Mask) -> Mask {
        Mask(std::array::from_fn(|i| self.0[i] ^ other.0[i]))
    }
}

impl Not for Mask {
    type Output = Mask;
    fn not(self) -> Mask {
        self ^ Mask::ALL
    }
}

/// Masks in order of cost, each with the recipe for its formula.
pub struct Shelf<R> {
    /// Most masks fail on their first word, so those lie together.
    first_words: Vec<u64>,
    pub masks: Vec<Mask>,
    pub costs: Vec<Cost>,
    pub recipes: Vec<R>,
}

impl<R> Shelf<R> {
    pub fn new(mut items: Vec<(Mask, Cost, R)>) -> Shelf<R> {
        items.sort_by_key(|item| item.1);
        Shelf {
            first_words: items.iter().map(|item| item.0 .0[0]).collect(),
            masks: items.iter().map(|item| item.0).collect(),
            costs: items.iter().map(|item| item.1).collect(),
            recipes: items.into_iter().map(|item| item.2).collect(),
        }
    }

    pub fn count_below(&self, bound: Cost) -> usize {
        self.costs.partition_point(|&cost| cost < bound)
    }

    /// Those of the first `count` masks that are the same as `want` within `care`.
    pub fn matching(
        &self,
        want: Mask,
        care: Mask,
        count: usize,
    ) -> impl Iterator<Item = usize> + '_ {
        let words = self.first_words[..count].iter().enumerate();
        words
            .filter(move |(_, &word)| (word ^ want.0[0]) & care.0[0] == 0)
            .map(|(index, _)| index)
            .filter(move |&index| (self.masks[index] ^ want) & care == Mask::NONE)
    }
}
