//! Words, signed numbers and grid rows, and a solution's own errors.

use crate::reader::Token;
use crate::streams::{Stop, Streams, UTF8};
use crate::Input;
use std::fmt::Display;
use std::str::FromStr;

/// The most bytes in a word. Without a limit, an endless one would fill the memory.
const LONGEST_WORD: usize = 100_000_000;

impl Input<'_> {
    /// The next token, as typed.
    ///
    /// # Errors
    /// If the input has ended, or the token is not UTF-8 or is longer than 10^8 bytes.
    #[inline(always)]
    pub fn word(&mut self, expected: &str) -> Result<String, Stop> {
        self.slowly(|streams| streams.next_word(expected))
    }

    /// The next token, as a `T`: a `char`, an `f64` or a `u128`, say.
    ///
    /// # Errors
    /// As [`Input::word`], and if the token does not parse.
    #[inline(always)]
    pub fn parsed<T: FromStr>(&mut self, expected: &str) -> Result<T, Stop> {
        self.slowly(|streams| streams.parse_word(expected, ""))
    }

    /// The next number, which may have a sign.
    ///
    /// # Errors
    /// If the next token is not a number from −2^63 to 2^63 − 1, or the input has ended.
    #[inline(always)]
    pub fn signed(&mut self, expected: &str) -> Result<i64, Stop> {
        self.slowly(|streams| streams.parse_word(expected, " (a whole number, -2^63 to 2^63-1)"))
    }

    /// A grid's next row: `width` of the ASCII characters in `cells`, with no blanks between.
    /// A row of width 0 reads nothing.
    ///
    /// ```no_run
    /// # use judgeio::Answer;
    /// judgeio::single("the width, then a row of `.` and `#`", |input| {
    ///     let width: usize = input.parsed("the width")?;
    ///     let row: Vec<u8> = input.row(width, ".#", "the row")?;
    ///     Ok(Answer::either(row.contains(&b'#'), "blocked", "free"))
    /// });
    /// ```
    ///
    /// # Errors
    /// As [`Input::word`], and if the row has another width or another character.
    #[inline(always)]
    pub fn row(&mut self, width: usize, cells: &str, expected: &str) -> Result<Vec<u8>, Stop> {
        if width == 0 {
            return Ok(Vec::new());
        }
        self.slowly(|streams| streams.next_row(width, cells, expected))
    }

    /// Refuses the input for a reason of your own: `return Err(input.fail("this is no tree"))`.
    /// The message names the line of the last token that was read.
    #[inline(always)]
    pub fn fail(&mut self, problem: impl Display) -> Stop {
        self.slowly(|streams| {
            streams.reader.rewind();
            let line: u64 = streams.reader.scanner.last_line.max(1);
            streams.objection = Some(format!("line {line}: {problem}"));
            Stop(())
        })
    }
}

impl Streams {
    fn next_word(&mut self, expected: &str) -> Result<String, Stop> {
        if let Some(word) = self.reader.quick_word(|word| Some(word.to_owned())) {
            return Ok(word);
        }
        // To tell the word from a wide blank, `sees_token` may have taken its first two bytes.
        let mut spelling: Vec<u8> = self.reader.scanner.token.shown().to_vec();
        let mut ended: Option<Token> = None;
        self.read_until(&mut |reader| {
            ended = reader.continue_word(&mut spelling);
            ended.is_some() || spelling.len() > LONGEST_WORD
        })?;
        let Some(token) = ended.or_else(|| self.reader.scanner.unfinished()) else {
            return Err(self.reject_end(expected));
        };
        if token.looks_like_utf16() {
            return Err(self.reject(UTF8, token));
        }
        if spelling.len() > LONGEST_WORD {
            return Err(self.reject(&format!("{expected} (at most 10^8 bytes)"), token));
        }
        String::from_utf8(spelling)
            .map_err(|_| self.reject(&format!("{expected} (in UTF-8)"), token))
    }

    #[inline]
    fn parse_word<T: FromStr>(&mut self, expected: &str, hint: &str) -> Result<T, Stop> {
        if let Some(value) = self.reader.quick_word(|word| word.parse().ok()) {
            return Ok(value);
        }
        let word: String = self.next_word(expected)?;
        word.parse()
            .map_err(|_| self.reject_word(&format!("{expected}{hint}"), &word, ""))
    }

    fn next_row(&mut self, width: usize, cells: &str, expected: &str) -> Result<Vec<u8>, Stop> {
        let word: String = self.next_word(expected)?;
        // A message shows only a row's start, so it also says what is wrong.
        let stranger = word
            .chars()
            .zip(1usize..)
            .find(|&(cell, _)| !cells.contains(cell));
        let fault: String = match stranger {
            Some((cell, column)) => format!(", with {cell:?} in column {column}"),
            None if word.len() != width => format!(", of width {}", word.len()),
            None => return Ok(word.into_bytes()),
        };
        let expected: String = format!("{expected} ({width} of the characters {cells:?})");
        Err(self.reject_word(&expected, &word, &fault))
    }

    /// Stops the run because of the word just taken.
    fn reject_word(&mut self, expected: &str, word: &str, fault: &str) -> Stop {
        let token = Token::spelled(self.reader.scanner.last_line, word.as_bytes());
        self.reject_at(token.line, expected, &format!("{token}{fault}"))
    }
}
