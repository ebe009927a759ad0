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
        for chunk in bytes.chunks(8) {
            let mut word: [u8; 8] = [0; 8];
            word[..chunk.len()].copy_from_slice(chunk);
            self.write_u64(u64::from_le_bytes(word));
        }
    }
}
