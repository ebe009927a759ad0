//! Tokens as text.
//!
//! The reader converts numbers ahead of need. A word goes back to the last token that was taken,
//! and reads on from there, so `007` comes back as typed.

use super::{Reader, Token, SLOTS};

/// After a word, the scanner takes this many bytes. Else each number between two words would
/// convert a whole block, only for the next word to undo it.
const PLAIN_AFTER_WORD: usize = 512;

impl Reader {
    /// Undoes the conversion of every token that has not been taken.
    pub fn rewind(&mut self) {
        if self.next == SLOTS {
            return;
        }
        (self.cursor, self.scanner) = self.block_start;
        let mut taken: usize = self.next - self.first;
        while taken > 0 {
            taken -= usize::from(self.scanner.push(self.text[self.cursor]).is_some());
            self.cursor += 1;
        }
        self.next = SLOTS;
    }

    /// What `convert` makes of the next word, if that is plain ASCII and has been read whole.
    /// If this returns `None`, the word is still to be taken.
    #[inline]
    pub fn quick_word<T>(&mut self, convert: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        self.rewind();
        if self.scanner.is_inside_token() {
            return None;
        }
        let mut rest: &[u8] = &self.text[self.cursor..self.filled];
        while rest.first()?.is_ascii_whitespace() {
            self.scanner.push_any(rest[0]);
            self.cursor += 1;
            rest = &rest[1..];
        }
        let length: usize = rest.iter().position(|byte| !byte.is_ascii_graphic())?;
        if !rest[length].is_ascii_whitespace() {
            return None;
        }
        let converted: T = convert(std::str::from_utf8(&rest[..length]).ok()?)?;
        self.scanner.skip_tokens(rest[0], 0);
        self.cursor += length;
        self.plain_until = self.cursor + PLAIN_AFTER_WORD;
        Some(converted)
    }

    /// Adds what has been read of the word to `spelling`, and returns its token if it has ended.
    pub fn continue_word(&mut self, spelling: &mut Vec<u8>) -> Option<Token> {
        for &byte in &self.text[self.cursor..self.filled] {
            self.cursor += 1;
            spelling.push(byte);
            // The scanner's length leaves out whatever has turned out to be a blank.
            if let Some(token) = self.scanner.push_any(byte) {
                spelling.truncate(token.length);
                self.plain_until = self.cursor + PLAIN_AFTER_WORD;
                return Some(token);
            }
            spelling.truncate(self.scanner.token.length);
        }
        None
    }
}
