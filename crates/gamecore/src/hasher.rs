//! A quick hash for positions.

use std::hash::Hasher;

/// 2^64 divided by the golden ratio: an odd number whose bits have no pattern.
const MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;

/// One multiplication for each word, where the standard hasher spends most of a search's time.
///
/// It is not keyed, so it is no defence against positions that are chosen to collide.
#[derive(Clone, Copy, Default)]
pub(crate) struct PositionHasher(u64);

impl Hasher for PositionHasher {
    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        // A product's low half ignores the word's high bits, so the high half is folded into it.
        let product: u128 = u128::from(self.0 ^ word) * u128::from(MULTIPLIER);
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let words = bytes.chunks_exact(8);
        let rest: &[u8] = words.remainder();
        words.for_each(|word| self.write_short(word));
        if !rest.is_empty() {
            self.write_short(rest);
        }
    }
}

impl PositionHasher {
    #[inline]
    fn write_short(&mut self, bytes: &[u8]) {
        let mut word: [u8; 8] = [0; 8];
        word[..bytes.len()].copy_from_slice(bytes);
        self.write_u64(u64::from_le_bytes(word));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::hash::{BuildHasher, BuildHasherDefault, Hash};

    /// The product alone would put all 4096 keys in one of 8192 slots, from a shift of 13 on.
    fn assert_spread<K: Hash>(key: impl Fn(u64) -> K, shift: u32) {
        let build = BuildHasherDefault::<PositionHasher>::default();
        let mut slots = [0; 8192];
        (0..4096).for_each(|n| slots[build.hash_one(key(n)) as usize % 8192] += 1);
        let used = slots.iter().filter(|&&keys| keys > 0).count();
        assert!(used > 1024, "{used} slots at shift {shift}");
        assert!(slots.iter().all(|&keys| keys <= 8), "at shift {shift}");
    }

    #[test]
    fn keys_spread_whichever_bits_differ() {
        for shift in 0..=52 {
            assert_spread(|n| n << shift, shift);
            assert_spread(|n| u128::from(n) << (64 + shift), shift);
            assert_spread(|n| ((n / 64) << shift, (n % 64) << shift), shift);
            assert_spread(|n| vec![(n / 64) << shift, 0, (n % 64) << shift], shift);
        }
    }
}
