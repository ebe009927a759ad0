//! What a case prints.

use std::fmt::{Display, Write};

/// The answer to one case. A line break is added to each of its lines.
#[derive(Clone, Debug)]
pub struct Answer(pub(crate) Line);

#[derive(Clone, Debug)]
pub enum Line {
    /// Up to eight bytes, line break included, and how many: written with a single store.
    Packed(u64, usize),
    Number(u64),
    /// Any number of lines, with their line breaks.
    Text(String),
}

impl Answer {
    /// `yes` if `condition` holds, and `no` otherwise.
    ///
    /// Words of up to seven bytes are written many times faster than longer ones.
    #[inline(always)]
    pub fn either(condition: bool, yes: &str, no: &str) -> Answer {
        if yes.len().max(no.len()) >= 8 {
            return Answer::text(if condition { yes } else { no });
        }
        // Arithmetic, not a branch: a processor cannot predict who wins.
        let mask = u64::from(condition).wrapping_neg();
        let bytes = pack(yes) & mask | pack(no) & !mask;
        let length = yes.len() & mask as usize | no.len() & !mask as usize;
        Answer(Line::Packed(bytes, length + 1))
    }

    /// A number, in decimal.
    #[inline]
    pub fn number(value: u64) -> Answer {
        Answer(Line::Number(value))
    }

    /// Any text.
    pub fn text(text: impl Into<String>) -> Answer {
        Answer(Line::Text(text.into() + "\n"))
    }

    /// One line of items, with spaces between. No items give an empty line.
    pub fn list(items: impl IntoIterator<Item = impl Display>) -> Answer {
        let mut line = String::new();
        for item in items {
            let _ = write!(line, "{item} ");
        }
        line.pop();
        Answer::text(line)
    }

    /// Several answers, one below the other. None at all print nothing.
    ///
    /// ```
    /// use judgeio::Answer;
    ///
    /// let answer = Answer::lines([Answer::text("Case 1: Yes"), Answer::list([3, 4, 5])]);
    /// ```
    pub fn lines(lines: impl IntoIterator<Item = Answer>) -> Answer {
        let mut text = String::new();
        for Answer(line) in lines {
            match line {
                Line::Packed(bytes, length) => {
                    text += &String::from_utf8_lossy(&bytes.to_le_bytes()[..length]);
                }
                Line::Number(value) => text += &format!("{value}\n"),
                Line::Text(more) => text += &more,
            }
        }
        Answer(Line::Text(text))
    }
}

/// A short word and its line break. For a literal, this folds to a constant.
#[inline(always)]
fn pack(word: &str) -> u64 {
    let mut bytes = [b'\n'; 8];
    bytes[..word.len()].copy_from_slice(word.as_bytes());
    u64::from_le_bytes(bytes)
}
