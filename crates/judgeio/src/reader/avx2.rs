//! The fast path: a block of ordinary text, converted with AVX2.
//!
//! This is the only `unsafe` code here. Rust 1.75 has no safe vector instructions, nor a safe way
//! to choose them at run time, and they make a whole run several times faster
//! (docs/performance.md). Its safe twin is the scanner, which tests and the fuzzer compare it
//! with, and which gets every block that is declined here.

// Which intrinsics need an `unsafe` block depends on the compiler, and bundles meet many.
#![allow(unsafe_code, unsafe_op_in_unsafe_fn)]

use super::{BLOCK, MARGIN, SLOTS};
use std::arch::x86_64::*;
use std::mem::MaybeUninit;

/// Converts a block, and returns how many values and line breaks it has.
///
/// `window` is the block with [`MARGIN`] bytes on each side, and no token may cross its edges.
/// Returns `None` without AVX2, for a byte other than a digit, space, tab, CR or LF, and for a
/// token of 16 digits or more.
pub(super) fn convert(window: &[u8], values: &mut [u64; SLOTS]) -> Option<(usize, u64)> {
    let length = window.len().checked_sub(2 * MARGIN)?;
    if length >= BLOCK || !(is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt"))
    {
        return None;
    }
    let mut ends = MaybeUninit::<[u16; SLOTS]>::uninit();
    let ends = ends.as_mut_ptr().cast::<u16>();
    // SAFETY: the processor has the features. Loads stay within MARGIN bytes of the block. Tokens
    // need two bytes each, so there are at most BLOCK / 2, and stores go at most four past that.
    // `find_ends` writes every entry of `ends` that `convert_tokens` reads.
    unsafe {
        let block = window.as_ptr().add(MARGIN);
        let (count, line_breaks) = find_ends(block, length, ends)?;
        convert_tokens(block, ends, count, values.as_mut_ptr()).then_some((count, line_breaks))
    }
}

/// For each byte, the indices of its lowest four set bits, 16 bits each.
static SET_BITS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 1;
    while byte < 256 {
        table[byte] = table[byte & (byte - 1)] << 16 | byte.trailing_zeros() as u64;
        byte += 1;
    }
    table
};

/// Stage one: stores where each token ends, then four zeros, with no branch on the text.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn find_ends(block: *const u8, length: usize, ends: *mut u16) -> Option<(usize, u64)> {
    let all = |byte: u8| _mm256_set1_epi8(byte as i8);
    // Looked up by a byte's low four bits, this gives the byte back only for the four blanks.
    let blanks = _mm256_broadcastsi128_si256(_mm_set_epi64x(0x0D00_000A_0900, 0x20));
    let (mut count, mut line_breaks, mut unusual, mut carry, mut offsets) = (0, 0, 0, 0, 0);
    let mut step = |at: usize, inside: u32| {
        let bytes = _mm256_loadu_si256(block.add(at).cast());
        let before = _mm256_loadu_si256(block.add(at).sub(1).cast());
        let bits = |lanes: __m256i| _mm256_movemask_epi8(lanes) as u32 & inside;
        let is_digit = _mm256_cmpgt_epi8(_mm256_add_epi8(bytes, all(127 - b'9')), all(127 - 10));
        let is_blank = _mm256_cmpeq_epi8(_mm256_shuffle_epi8(blanks, bytes), bytes);
        unusual |= bits(_mm256_or_si256(is_digit, is_blank)) ^ inside;
        let is_lf = _mm256_cmpeq_epi8(bytes, all(b'\n'));
        let is_lone_lf = _mm256_andnot_si256(_mm256_cmpeq_epi8(before, all(b'\r')), is_lf);
        let is_break = _mm256_or_si256(_mm256_cmpeq_epi8(bytes, all(b'\r')), is_lone_lf);
        line_breaks += u64::from(bits(is_break).count_ones());
        let digits = bits(is_digit);
        let token_ends = (digits << 1 | carry) & !digits;
        carry = digits >> 31;
        for byte in token_ends.to_le_bytes() {
            let four_ends = SET_BITS[usize::from(byte)] + offsets;
            ends.add(count).cast::<u64>().write_unaligned(four_ends);
            count += byte.count_ones() as usize;
            offsets += 0x0008_0008_0008_0008;
        }
    };
    for chunk in 0..length / 32 {
        step(chunk * 32, u32::MAX);
    }
    step(length / 32 * 32, (1 << (length % 32)) - 1);
    ends.add(count).cast::<u64>().write_unaligned(0);
    (unusual == 0).then_some((count, line_breaks))
}

/// Stage two: converts four tokens at a time, from the 16 bytes before the end of each.
#[target_feature(enable = "avx2")]
unsafe fn convert_tokens(
    block: *const u8,
    ends: *const u16,
    count: usize,
    values: *mut u64,
) -> bool {
    let mut too_long = _mm256_setzero_si256();
    for first in (0..count).step_by(4) {
        let tail = |token: usize| {
            block
                .add(usize::from(*ends.add(first + token)))
                .sub(16)
                .cast()
        };
        let even = _mm256_loadu2_m128i(tail(2), tail(0));
        let odd = _mm256_loadu2_m128i(tail(3), tail(1));
        let (mut four, is_long) = last_digits(_mm256_unpackhi_epi64(even, odd));
        if _mm256_movemask_epi8(is_long) != 0 {
            let (high, is_longer) =
                last_digits(_mm256_and_si256(_mm256_unpacklo_epi64(even, odd), is_long));
            too_long = _mm256_or_si256(too_long, is_longer);
            four = _mm256_add_epi64(
                four,
                _mm256_mul_epu32(high, _mm256_set1_epi64x(100_000_000)),
            );
        }
        _mm256_storeu_si256(values.add(first).cast(), four);
    }
    _mm256_movemask_epi8(too_long) == 0
}

/// For each lane of eight bytes: the value of the digits it ends with, and whether they fill it.
#[inline]
#[target_feature(enable = "avx2")]
unsafe fn last_digits(bytes: __m256i) -> (__m256i, __m256i) {
    let zero_digit = _mm256_set1_epi8(b'0' as i8);
    // The last blank hides everything before it.
    let mut hidden = _mm256_cmpgt_epi8(zero_digit, bytes);
    hidden = _mm256_or_si256(hidden, _mm256_srli_epi64(hidden, 8));
    hidden = _mm256_or_si256(hidden, _mm256_srli_epi64(hidden, 16));
    hidden = _mm256_or_si256(hidden, _mm256_srli_epi64(hidden, 32));
    let digits = _mm256_andnot_si256(hidden, _mm256_sub_epi8(bytes, zero_digit));
    let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(1 << 8 | 10));
    let fours = _mm256_madd_epi16(pairs, _mm256_set1_epi32(1 << 16 | 100));
    let upper = _mm256_mul_epu32(fours, _mm256_set1_epi64x(10_000));
    let value = _mm256_add_epi64(upper, _mm256_srli_epi64(fours, 32));
    (value, _mm256_cmpeq_epi64(hidden, _mm256_setzero_si256()))
}
