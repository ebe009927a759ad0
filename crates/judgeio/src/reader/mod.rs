//! Turns bytes into batches of values, a block at a time.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod scanner;

use scanner::Scanner;
pub(crate) use scanner::Token;
use std::io::{self, Read};

/// The most bytes asked of one read.
const READ: usize = 1 << 16;
/// The most bytes in one block: its text and its values stay in the first-level cache.
const BLOCK: usize = 1 << 12;
/// Blank bytes on both sides of the text, for the fast path's wide loads.
const MARGIN: usize = 64;
/// Room for the values of a block.
const SLOTS: usize = BLOCK / 2 + MARGIN;

pub(crate) struct Reader {
    text: Vec<u8>,
    /// `text[cursor..filled]` is read but not yet converted.
    cursor: usize,
    filled: usize,
    ended: bool,
    scanner: Scanner,
    /// The cursor and scanner where the block began, to find a value's token again.
    block_start: (usize, Scanner),
    /// `values[next..count]` is converted but not yet taken.
    values: [u64; SLOTS],
    next: usize,
    count: usize,
    /// The token after those values, if it is no number. Nothing past it is converted.
    bad: Option<Token>,
    use_fast_path: bool,
}

impl Reader {
    pub(crate) fn new(use_fast_path: bool) -> Reader {
        Reader {
            text: vec![0; MARGIN + READ + MARGIN],
            cursor: 0,
            filled: 0,
            ended: false,
            scanner: Scanner::default(),
            block_start: (0, Scanner::default()),
            values: [0; SLOTS],
            next: 0,
            count: 0,
            bad: None,
            use_fast_path,
        }
    }

    #[inline(always)]
    pub(crate) fn has_values(&self) -> bool {
        self.next < self.count
    }

    #[inline(always)]
    pub(crate) fn next_value(&mut self) -> Option<u64> {
        if !self.has_values() {
            return None;
        }
        let value = self.values[self.next];
        self.next += 1;
        Some(value)
    }

    #[inline(always)]
    pub(crate) fn take_values(&mut self, most: u64) -> &[u64] {
        let start = self.next;
        self.next += most.min((self.count - start) as u64) as usize;
        &self.values[start..self.next]
    }

    /// The next token, if it is no number.
    pub(crate) fn bad_token(&self) -> Option<Token> {
        self.bad.filter(|_| !self.has_values())
    }

    pub(crate) fn ended(&self) -> bool {
        self.ended
    }

    pub(crate) fn last_line(&self) -> u64 {
        self.scanner.last_line
    }

    /// Reads once. Call this only when [`Reader::find_token`] has found nothing.
    pub(crate) fn read_from(&mut self, source: &mut dyn Read) -> io::Result<()> {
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
    pub(crate) fn find_token(&mut self) -> bool {
        while !self.has_values() && self.bad.is_none() {
            if self.cursor == self.filled {
                return false;
            }
            self.block_start = (self.cursor, self.scanner);
            (self.next, self.count) = (0, 0);
            let end = self.filled.min(self.cursor + BLOCK);
            if !self.use_fast_path || self.convert_fast(end).is_none() {
                self.convert_plain(end);
            }
        }
        true
    }

    fn convert_plain(&mut self, end: usize) {
        // After a token that straddles two blocks, the fast path gets its turn again.
        let first_only = self.scanner.is_inside_token();
        for &byte in &self.text[self.cursor..end] {
            self.cursor += 1;
            let Some(token) = self.scanner.push(byte) else {
                continue;
            };
            let Some(value) = token.value() else {
                self.bad = Some(token);
                return;
            };
            self.values[self.count] = value;
            self.count += 1;
            if first_only {
                return;
            }
        }
    }

    /// Converts up to the last token that ends before `end`, unless the text is unusual.
    #[cfg(target_arch = "x86_64")]
    fn convert_fast(&mut self, end: usize) -> Option<()> {
        if self.scanner.is_inside_token() {
            return None;
        }
        let start = self.cursor;
        let ends_token = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_whitespace();
        let end = start + self.text[start..end].windows(2).rposition(ends_token)? + 1;
        // The fast path looks back for a CR, which may have come in the read before.
        self.text[start - 1] = self.scanner.last_blank();
        let window = &self.text[start - MARGIN..end + MARGIN];
        let (count, line_breaks) = avx2::convert(window, &mut self.values)?;
        self.scanner.skip_tokens(line_breaks);
        (self.cursor, self.count) = (end, count);
        Some(())
    }

    #[cfg(not(target_arch = "x86_64"))]
    fn convert_fast(&mut self, _end: usize) -> Option<()> {
        None
    }

    /// The token of the value just taken.
    pub(crate) fn last_token(&self) -> Token {
        self.token_of_block(self.next - 1).unwrap_or_default()
    }

    /// The first token that has been read but not taken.
    pub(crate) fn leftover(&mut self) -> Option<Token> {
        if self.find_token() {
            self.token_of_block(self.next)
        } else {
            self.scanner.unfinished()
        }
    }

    /// Scans the block again: keeping each value's line and text would slow every run.
    fn token_of_block(&self, index: usize) -> Option<Token> {
        let (start, mut scanner) = self.block_start;
        let bytes = self.text[start..self.filled].iter();
        bytes.filter_map(|&byte| scanner.push(byte)).nth(index)
    }
}

#[cfg(test)]
mod tests;
#[cfg(test)]
mod transcript;
