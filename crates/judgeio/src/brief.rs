//! Lines that are written with a few stores, and no allocation.

/// The bytes that [`Brief::store`] may touch.
pub const ROOM: usize = 32;
/// Eight `0`s.
const ZEROS: u64 = 0x3030_3030_3030_3030;
const E8: u64 = 100_000_000;

/// A line and its line break, eight bytes to a part, the first byte lowest.
#[derive(Clone, Copy, Debug)]
pub struct Brief {
    parts: [u64; 4],
    length: usize,
    /// If so, one store is enough. The compiler knows this for literal words.
    is_short: bool,
}

impl Brief {
    /// One of two words, if both fit.
    #[inline(always)]
    pub fn either(condition: bool, yes: &str, no: &str) -> Option<Brief> {
        // Arithmetic, not a branch: a processor cannot predict who wins.
        let mask: u64 = u64::from(condition).wrapping_neg();
        let part = |index: usize| pack(yes, index) & mask | pack(no, index) & !mask;
        let length: usize = 1 + (yes.len() & mask as usize | no.len() & !mask as usize);
        let longest: usize = yes.len().max(no.len());
        (longest < ROOM).then_some(Brief {
            parts: [part(0), part(1), part(2), part(3)],
            length,
            is_short: longest < 8,
        })
    }

    /// A number, in decimal.
    #[inline(always)]
    pub fn decimal(value: u64) -> Brief {
        let (top, middle, low) = (value / E8 / E8, value / E8 % E8, value % E8);
        let line_break: u64 = b'\n'.into();
        let (groups, digits): ([u64; 4], usize) = if value < E8 {
            ([spell(value), line_break, 0, 0], 8)
        } else if value < E8 * E8 {
            ([spell(middle), spell(low), line_break, 0], 16)
        } else {
            ([spell(top), spell(middle), spell(low), line_break], 24)
        };
        // Shift out the leading zeros, but for the one digit of 0.
        let zeros: usize = (groups[0] ^ ZEROS | 1 << 56).trailing_zeros() as usize / 8;
        let part = |index: usize| {
            let two: u128 = u128::from(groups[index + 1]) << 64 | u128::from(groups[index]);
            (two >> (8 * zeros)) as u64
        };
        Brief {
            parts: [part(0), part(1), part(2), 0],
            length: digits - zeros + 1,
            is_short: false,
        }
    }

    /// Puts the line at the start of `room`, and returns its length. What follows it is junk.
    #[inline(always)]
    pub fn store(self, room: &mut [u8]) -> usize {
        for index in 0..if self.is_short { 1 } else { 4 } {
            room[8 * index..8 * index + 8].copy_from_slice(&self.parts[index].to_le_bytes());
        }
        self.length
    }
}

/// Eight bytes of a word that is padded with line breaks. For a literal, this folds to a constant.
#[inline(always)]
fn pack(word: &str, index: usize) -> u64 {
    let rest: &[u8] = word.as_bytes().get(8 * index..).unwrap_or_default();
    let (mut bytes, length) = ([b'\n'; 8], rest.len().min(8));
    bytes[..length].copy_from_slice(&rest[..length]);
    u64::from_le_bytes(bytes)
}

/// The eight digits of a number below 10^8, as text.
#[inline(always)]
fn spell(value: u64) -> u64 {
    static FOUR_DIGITS: [u32; 10_000] = {
        let mut table = [ZEROS as u32; 10_000];
        let mut n: usize = 1;
        while n < 10_000 {
            table[n] = table[n / 10] >> 8 | (b'0' as u32 + n as u32 % 10) << 24;
            n += 1;
        }
        table
    };
    let [high, low] = [value / 10_000, value % 10_000].map(|four| FOUR_DIGITS[four as usize]);
    u64::from(high) | u64::from(low) << 32
}
