//! Turns bytes into batches of values, a block at a time.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod scanner;

use scanner::Scanner;
pub use scanner::Token;
use std::io::{self, Read};

/// The most bytes asked of one read. A buffer this large is mapped lazily, so start-up is quick.
const READ: usize = 1 << 17;
/// The most bytes in one block: its text and its values stay in the first-level cache.
const BLOCK: usize = 1 << 12;
/// Spare bytes on both sides of the text, for the fast path's wide loads.
const MARGIN: usize = 32;
/// The most values in one block.
pub const SLOTS: usize = BLOCK / 2;

pub struct Reader {
    text: Vec<u8>,
    /// `text[cursor..filled]` is read but not yet converted.
    cursor: usize,
    filled: usize,
    pub ended: bool,
    pub scanner: Scanner,
    /// The cursor and scanner where the block began, to find a value's token again.
    block_start: (usize, Scanner),
    /// The block's values are `values[first..SLOTS]`, of which `next..SLOTS` are not yet taken.
    /// Ending them at a constant makes one comparison both the test for more and the bounds check.
    pub values: [u64; SLOTS + 4],
    first: usize,
    pub next: usize,
    /// The token after those values, if it is no number. Nothing past it is converted.
    pub bad: Option<Token>,
    use_fast_path: bool,
}

impl Reader {
    #[inline(always)]
    pub fn new(use_fast_path: bool) -> Reader {
        Reader {
            text: vec![0; MARGIN + READ + MARGIN],
            cursor: 0,
            filled: 0,
            ended: false,
            scanner: Scanner::default(),
            block_start: (0, Scanner::default()),
            values: [0; SLOTS + 4],
            first: SLOTS,
            next: SLOTS,
            bad: None,
            use_fast_path,
        }
    }

    /// Reads once. Call this only when [`Reader::find_token`] has found nothing.
    pub fn read_from(&mut self, source: &mut dyn Read) -> io::Result<()> {
        let length = match source.read(&mut self.text[MARGIN..MARGIN + READ]) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result?,
        };
        self.ended = length == 0;
        if self.ended {
            // This ends a last token that has no line break after it.
            self.text[MARGIN] = b' ';
        }
        (self.cursor, self.filled) = (MARGIN, MARGIN + length.max(1));
        Ok(())
    }

    /// Converts what has been read until a token, good or bad, is ready; says whether one is.
    pub fn find_token(&mut self) -> bool {
        while self.next == SLOTS && self.bad.is_none() {
            if self.cursor == self.filled {
                return false;
            }
            self.block_start = (self.cursor, self.scanner);
            let end = self.filled.min(self.cursor + BLOCK);
            let fast = self.use_fast_path.then(|| self.convert_fast(end)).flatten();
            self.first = SLOTS - fast.unwrap_or_else(|| self.convert_plain(end));
            self.next = self.first;
        }
        true
    }

    /// Converts up to `end` or a bad token, and returns how many values that gave.
    fn convert_plain(&mut self, end: usize) -> usize {
        // After a token that straddles two blocks, the fast path gets its turn again.
        let first_only = self.scanner.is_inside_token();
        let mut count = 0;
        for &byte in &self.text[self.cursor..end] {
            self.cursor += 1;
            let Some(token) = self.scanner.push(byte) else {
                continue;
            };
            let Some(value) = token.value() else {
                self.bad = Some(token);
                break;
            };
            self.values[count] = value;
            count += 1;
            if first_only {
                break;
            }
        }
        self.values.copy_within(..count, SLOTS - count);
        count
    }

    /// Converts up to the last token that ends before `end`, unless the text is unusual.
    #[cfg(target_arch = "x86_64")]
    fn convert_fast(&mut self, end: usize) -> Option<usize> {
        if self.scanner.is_inside_token() {
            return None;
        }
        let start = self.cursor;
        let ends_token = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_whitespace();
        let end = start + self.text[start..end].windows(2).rposition(ends_token)? + 1;
        // The text before the block is done with; the text after it is put back.
        let window = &mut self.text[start - MARGIN..end + MARGIN];
        let mut after = [b' '; MARGIN];
        window[..MARGIN].fill(b' ');
        window[MARGIN + end - start..].swap_with_slice(&mut after);
        let converted = avx2::convert(window, &mut self.values);
        window[MARGIN + end - start..].copy_from_slice(&after);
        let (count, line_breaks) = converted?;
        self.scanner.skip_tokens(self.text[start], line_breaks);
        self.cursor = end;
        Some(count)
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn convert_fast(&mut self, _end: usize) -> Option<usize> {
        None
    }

    /// The first token that has been read but not taken.
    pub fn leftover(&mut self) -> Option<Token> {
        if self.find_token() {
            self.token_at(self.next)
        } else {
            self.scanner.unfinished()
        }
    }

    /// The token of `values[slot]`, found by scanning the block again: keeping each value's
    /// line and text would slow every run.
    pub fn token_at(&self, slot: usize) -> Option<Token> {
        let (start, mut scanner) = self.block_start;
        let bytes = self.text[start..self.filled].iter();
        bytes
            .filter_map(|&byte| scanner.push(byte))
            .nth(slot - self.first)
    }
}

#[cfg(test)]
mod tests;
#[cfg(any(test, fuzzing))]
pub mod transcript;
