//! What a solution reads a case from, and how a run fails.

use crate::reader::{Reader, Token};
use crate::writer::Writer;
use crate::{Answer, Numbers};
use std::io::{self, Read, Write};

/// The run cannot go on. Pass this up with `?`: the cause is reported when the run ends.
#[derive(Debug)]
pub struct Stop(());

enum Failure {
    ClosedPipe,
    Message(String),
}

/// The numbers of the input, in order.
///
/// Each method takes what is `expected`, such as `"the pile size"`, for its error message.
pub struct Input {
    pub(crate) reader: Reader,
    source: Box<dyn Read>,
    writer: Writer,
    /// The first thing that went wrong. No answer is written after it.
    failure: Option<Failure>,
}

impl Input {
    pub(crate) fn new(source: Box<dyn Read>, sink: Box<dyn Write>) -> Input {
        Input {
            reader: Reader::new(true),
            source,
            writer: Writer::new(sink),
            failure: None,
        }
    }

    /// The next number.
    ///
    /// # Errors
    /// If the next token is not a number from 0 to 2^64 − 1, or the input has ended.
    #[inline(always)]
    pub fn number(&mut self, expected: &str) -> Result<u64, Stop> {
        loop {
            match self.reader.next_value() {
                Some(value) => return Ok(value),
                None => self.require_values(expected)?,
            }
        }
    }

    /// What `check` makes of the next number.
    ///
    /// # Errors
    /// As [`Input::number`], and if `check` returns `None`.
    pub fn checked<T>(
        &mut self,
        expected: &str,
        check: impl FnOnce(u64) -> Option<T>,
    ) -> Result<T, Stop> {
        check(self.number(expected)?).ok_or_else(|| {
            let token = self.reader.last_token();
            self.reject(expected, token)
        })
    }

    /// The next `count` numbers, streamed in constant memory.
    ///
    /// On bad input the iterator ends early; the case's answer is then dropped, and the error
    /// reported. If the solution needs all the numbers to be there, use [`Input::list`].
    #[inline]
    pub fn numbers<'a>(&'a mut self, count: u64, expected: &'a str) -> Numbers<'a> {
        Numbers {
            input: self,
            left: count,
            expected,
        }
    }

    /// The next `count` numbers. Memory grows with the numbers found, whatever `count` claims.
    ///
    /// # Errors
    /// As [`Input::number`].
    pub fn list(&mut self, count: u64, expected: &str) -> Result<Vec<u64>, Stop> {
        let mut list = Vec::new();
        while (list.len() as u64) < count {
            list.extend_from_slice(self.batch(count - list.len() as u64, expected)?);
        }
        Ok(list)
    }

    /// The next numbers: at least one, and at most `most`.
    #[inline(always)]
    pub(crate) fn batch(&mut self, most: u64, expected: &str) -> Result<&[u64], Stop> {
        if !self.reader.has_values() {
            self.require_values(expected)?;
        }
        Ok(self.reader.take_values(most))
    }

    /// Whether another token comes, good or bad. This may wait for input.
    #[inline(always)]
    pub(crate) fn has_token(&mut self) -> Result<bool, Stop> {
        Ok(self.reader.has_values() || self.wait_for_token()?)
    }

    #[cold]
    fn wait_for_token(&mut self) -> Result<bool, Stop> {
        while !self.reader.find_token() {
            if self.reader.ended() {
                return Ok(false);
            }
            // Whoever types the next case wants to see this answer first.
            self.flush()?;
            if let Err(error) = self.reader.read_from(&mut self.source) {
                return Err(self.fail(format!("cannot read the input: {error}")));
            }
        }
        Ok(true)
    }

    #[cold]
    fn require_values(&mut self, expected: &str) -> Result<(), Stop> {
        if !self.wait_for_token()? {
            let line = self.reader.last_line();
            let found = "the end of the input";
            return Err(self.fail(format!("line {line}: expected {expected}, found {found}")));
        }
        match self.reader.bad_token() {
            None => Ok(()),
            Some(token) if token.looks_like_utf16() => {
                Err(self.reject("UTF-8 text, not UTF-16 or binary", token))
            }
            Some(token) => {
                Err(self.reject(&format!("{expected} (a whole number, 0 to 2^64-1)"), token))
            }
        }
    }

    #[inline(always)]
    pub(crate) fn answer(&mut self, answer: Answer) -> Result<(), Stop> {
        if self.failure.is_some() {
            return Err(Stop(()));
        }
        self.writer
            .write(answer)
            .map_err(|error| self.fail_to_write(error))
    }

    /// Ends the run, with a warning or an error to show.
    pub(crate) fn finish(mut self) -> Result<Option<String>, String> {
        let _ = self.flush();
        match self.failure {
            Some(Failure::Message(message)) => Err(message),
            Some(Failure::ClosedPipe) => Ok(None),
            None => Ok(self.reader.leftover().map(|token| {
                format!(
                    "line {}: ignored {token} and all else after the last case",
                    token.line
                )
            })),
        }
    }

    fn flush(&mut self) -> Result<(), Stop> {
        self.writer
            .flush()
            .map_err(|error| self.fail_to_write(error))
    }

    fn reject(&mut self, expected: &str, token: Token) -> Stop {
        self.fail(format!(
            "line {}: expected {expected}, found {token}",
            token.line
        ))
    }

    #[cold]
    fn fail_to_write(&mut self, error: io::Error) -> Stop {
        if error.kind() == io::ErrorKind::BrokenPipe {
            self.failure.get_or_insert(Failure::ClosedPipe);
        }
        self.fail(format!("cannot write the answers: {error}"))
    }

    fn fail(&mut self, message: String) -> Stop {
        self.failure.get_or_insert(Failure::Message(message));
        Stop(())
    }
}

#[cfg(test)]
mod tests;
