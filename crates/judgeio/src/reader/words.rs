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

    /// Prepares to read a word into `spelling`.
    pub fn begin_word(&mut self, spelling: &mut Vec<u8>) {
        self.rewind();
        // To tell the word from a wide blank, `sees_token` may have taken its first two bytes.
        spelling.clear();
        spelling.extend_from_slice(self.scanner.token.shown());
    }

    /// Adds what has been read of the word to `spelling`, and returns its token if it has ended.
    pub fn continue_word(&mut self, spelling: &mut Vec<u8>) -> Option<Token> {
        loop {
            let rest: &[u8] = &self.text[self.cursor..self.filled];
            let plain: usize = rest
                .iter()
                .take_while(|byte| byte.is_ascii_graphic())
                .count();
            spelling.extend_from_slice(&rest[..plain]);
            self.scanner.push_graphic(&rest[..plain]);
            self.cursor += plain;
            let &byte = rest.get(plain)?;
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
    }
}
