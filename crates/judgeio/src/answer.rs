//! What a case prints.

use crate::brief::{Brief, ROOM};
use std::fmt::Display;
use std::io::{self, Write};

/// The answer to one case. A line break is added to each of its lines.
#[derive(Clone, Debug)]
pub struct Answer(pub(crate) Line);

#[derive(Clone, Debug)]
pub enum Line {
    Brief(Brief),
    /// One line or several, without the last line break.
    Text(String),
    Nothing,
}

impl Line {
    pub fn write_to(self, sink: &mut impl Write) -> io::Result<()> {
        match self {
            Line::Brief(brief) => {
                let mut room: [u8; ROOM] = [0; ROOM];
                let length: usize = brief.store(&mut room);
                sink.write_all(&room[..length])
            }
            Line::Text(text) => writeln!(sink, "{text}"),
            Line::Nothing => Ok(()),
        }
    }
}

impl Answer {
    /// `yes` if `condition` holds, and `no` otherwise.
    ///
    /// Words of up to 31 bytes are written many times faster than longer ones.
    #[inline(always)]
    pub fn either(condition: bool, yes: &str, no: &str) -> Answer {
        match Brief::either(condition, yes, no) {
            Some(brief) => Answer(Line::Brief(brief)),
            None => Answer::text(if condition { yes } else { no }),
        }
    }

    /// A number, in decimal.
    #[inline(always)]
    pub fn number(value: u64) -> Answer {
        Answer(Line::Brief(Brief::decimal(value)))
    }

    /// Any text.
    pub fn text(text: impl Into<String>) -> Answer {
        Answer(Line::Text(text.into()))
    }

    /// One line of items, with spaces between. No items give an empty line.
    pub fn list(items: impl IntoIterator<Item = impl Display>) -> Answer {
        let mut line: Vec<u8> = Vec::new();
        for item in items {
            let _ = write!(line, "{item} ");
        }
        line.pop();
        Answer::text(String::from_utf8_lossy(&line))
    }

    /// Several answers, one below the other. None at all print nothing.
    ///
    /// ```
    /// use judgeio::Answer;
    ///
    /// let answer = Answer::lines([Answer::text("Case 1: Yes"), Answer::list([3, 4, 5])]);
    /// ```
    pub fn lines(lines: impl IntoIterator<Item = Answer>) -> Answer {
        let mut text: Vec<u8> = Vec::new();
        for Answer(line) in lines {
            let _ = line.write_to(&mut text);
        }
        match text.pop() {
            Some(_) => Answer::text(String::from_utf8_lossy(&text)),
            None => Answer(Line::Nothing),
        }
    }
}
