//! Lines that are written with a few stores, and no allocation.

/// The bytes that [`Brief::store`] may touch.
pub const ROOM: usize = 32;
const E8: u64 = 100_000_000;

#[derive(Clone, Copy, Debug)]
pub enum Brief {
    /// Up to eight bytes, line break included, and how many.
    Short([u64; 1], usize),
    /// The same, up to [`ROOM`] bytes.
    Long([u64; 4], usize),
    Number(u64),
}

impl Brief {
    /// One of two words, if both fit.
    #[inline(always)]
    pub fn either(condition: bool, yes: &str, no: &str) -> Option<Brief> {
        // Arithmetic, not a branch: a processor cannot predict who wins.
        let mask: u64 = u64::from(condition).wrapping_neg();
        let part = |index: usize| pack(yes, index) & mask | pack(no, index) & !mask;
        let length: usize = 1 + (yes.len() & mask as usize | no.len() & !mask as usize);
        match yes.len().max(no.len()) / 8 {
            0 => Some(Brief::Short([part(0)], length)),
            1..=3 => Some(Brief::Long([part(0), part(1), part(2), part(3)], length)),
            _ => None,
        }
    }

    /// Puts the line at the start of `room`, and returns its length. What follows it is junk.
    #[inline(always)]
    pub fn store(self, room: &mut [u8]) -> usize {
        let (parts, length): (&[u64], usize) = match &self {
            Brief::Short(parts, length) => (parts, *length),
            Brief::Long(parts, length) => (parts, *length),
            Brief::Number(value) => return store_number(*value, room),
        };
        for (bytes, part) in room[..ROOM].chunks_exact_mut(8).zip(parts) {
            bytes.copy_from_slice(&part.to_le_bytes());
        }
        length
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

#[inline]
fn store_number(value: u64, room: &mut [u8]) -> usize {
    let room: &mut [u8] = &mut room[..ROOM];
    let mut length: usize = 0;
    let mut put = |group: u64, is_first: bool| {
        let digits: u64 = split(group);
        // Only the first group drops its leading zeros, and never its last digit.
        let zeros: u32 = u32::from(is_first) * ((digits | 1 << 56).trailing_zeros() / 8);
        let text: u64 = (digits | 0x3030_3030_3030_3030) >> (8 * zeros);
        room[length..length + 8].copy_from_slice(&text.to_le_bytes());
        length += 8 - zeros as usize;
    };
    if value < E8 {
        put(value, true);
    } else if value < E8 * E8 {
        put(value / E8, true);
        put(value % E8, false);
    } else {
        put(value / E8 / E8, true);
        put(value / E8 % E8, false);
        put(value % E8, false);
    }
    room[length] = b'\n';
    length + 1
}

/// The eight digits of a number below 10^8, a byte each, the first lowest. Each step halves all
/// parts at once: `12345678` becomes `1234 5678`, then `12 34 56 78`, then `1 2 3 4 5 6 7 8`.
#[inline(always)]
fn split(value: u64) -> u64 {
    let fours: u64 = (value / 10_000) | (value % 10_000) << 32;
    // 10486 / 2^20 is close enough to 1/100, and 103 / 2^10 to 1/10.
    let hundreds: u64 = (fours * 10_486) >> 20 & 0x0000_007F_0000_007F;
    let pairs: u64 = hundreds | (fours - 100 * hundreds) << 16;
    let tens: u64 = (pairs * 103) >> 10 & 0x000F_000F_000F_000F;
    tens | (pairs - 10 * tens) << 8
}
