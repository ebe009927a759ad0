//! Turns bytes into batches of values, a block at a time.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod block;
mod portable;
mod scanner;
mod words;

pub use block::SLOTS;
use block::{FastPath, Values, Window, BLOCK, MARGIN};
use scanner::Scanner;
pub use scanner::Token;
use std::convert::TryInto;
use std::io::{self, Read};

/// The most bytes asked of one read. A buffer this large is mapped lazily, so start-up is quick.
const READ: usize = 1 << 17;

/// The best fast path for this processor. `--cfg portable` forces the portable one.
pub fn fastest() -> FastPath {
    #[cfg(target_arch = "x86_64")]
    if !cfg!(portable) && avx2::is_supported() {
        return avx2::convert;
    }
    portable::convert
}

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
    pub values: Values,
    first: usize,
    pub next: usize,
    /// The next token, if a number was wanted and it is none. Nothing past it is converted.
    pub bad: Option<Token>,
    /// The scanner takes the text up to here, because it is unusual or near a word.
    plain_until: usize,
    fast_path: Option<FastPath>,
}

impl Reader {
    #[inline(always)]
    pub fn new(fast_path: Option<FastPath>) -> Reader {
        Reader {
            text: vec![0; MARGIN + READ + BLOCK + MARGIN],
            cursor: 0,
            filled: 0,
            ended: false,
            scanner: Scanner::default(),
            block_start: (0, Scanner::default()),
            values: [0; SLOTS + 4],
            first: SLOTS,
            next: SLOTS,
            bad: None,
            plain_until: 0,
            fast_path,
        }
    }

    /// Reads once. Call this only when all that was read has been taken.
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
        self.plain_until = 0;
        Ok(())
    }

    /// Passes over blanks, and says whether a token follows. It converts nothing, because the
    /// token may be wanted as a word.
    pub fn sees_token(&mut self) -> bool {
        while self.next == SLOTS && self.bad.is_none() {
            let Some(&byte) = self.text[self.cursor..self.filled].first() else {
                return false;
            };
            let mut ahead = self.scanner;
            if ahead.push(byte).or(ahead.unfinished()).is_some() {
                break;
            }
            (self.cursor, self.scanner) = (self.cursor + 1, ahead);
        }
        true
    }

    /// Converts what has been read until a token, good or bad, is ready; says whether one is.
    pub fn find_token(&mut self) -> bool {
        while self.next == SLOTS && self.bad.is_none() {
            if self.cursor == self.filled {
                return false;
            }
            self.block_start = (self.cursor, self.scanner);
            self.first = SLOTS - self.convert_block().unwrap_or_else(|| self.convert_one());
            self.next = self.first;
        }
        true
    }

    /// Scans up to the end of a token, and returns how many values that gave: one or none.
    fn convert_one(&mut self) -> usize {
        for &byte in &self.text[self.cursor..self.filled] {
            self.cursor += 1;
            if let Some(token) = self.scanner.push(byte) {
                let Some(value) = token.value() else {
                    self.bad = Some(token);
                    return 0;
                };
                self.values[SLOTS - 1] = value;
                return 1;
            }
        }
        0
    }

    /// Tries the fast path, and returns how many values it gave.
    fn convert_block(&mut self) -> Option<usize> {
        if self.cursor < self.plain_until || self.scanner.is_inside_token() {
            return None;
        }
        let end = self.filled.min(self.cursor + BLOCK);
        let count = self.convert_fast(end);
        if count.is_none() {
            self.plain_until = end;
        }
        count
    }

    /// Converts up to the last token that ends before `end`, unless the text is unusual.
    fn convert_fast(&mut self, end: usize) -> Option<usize> {
        let (convert, start) = (self.fast_path?, self.cursor);
        let ends_token = |pair: &[u8]| pair[0].is_ascii_digit() && pair[1].is_ascii_whitespace();
        let length = self.text[start..end].windows(2).rposition(ends_token)? + 1;
        let window = &mut self.text[start - MARGIN..start + BLOCK + MARGIN];
        let window: &mut Window = window.try_into().expect("the lengths match");
        // The text before the block is done with; the text after it is put back.
        let (mut after, margin) = ([b' '; MARGIN], MARGIN + length..MARGIN + length + MARGIN);
        window[..MARGIN].fill(b' ');
        window[margin.clone()].swap_with_slice(&mut after);
        let converted = convert(window, length, &mut self.values);
        window[margin].copy_from_slice(&after);
        let (count, line_breaks) = converted?;
        self.scanner.skip_tokens(self.text[start], line_breaks);
        self.cursor += length;
        Some(count)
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
