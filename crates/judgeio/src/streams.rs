//! The two streams of a run: when to read and flush, and what to say when either fails.

use crate::answer::Line;
use crate::reader::{Reader, Token, SLOTS};
use crate::writer::Writer;
use std::io::{self, Read, Write};

/// The run cannot go on. Pass this up with `?`: the cause is reported when the run ends.
#[derive(Debug)]
pub struct Stop(());

pub struct Streams {
    pub reader: Reader,
    pub writer: Writer,
    source: Box<dyn Read>,
    /// How the run ends, once it has stopped: quietly, or with the first error.
    ending: Option<Result<(), String>>,
}

impl Streams {
    #[inline(always)]
    pub fn new(source: Box<dyn Read>, sink: Box<dyn Write>) -> Streams {
        let (reader, writer) = (Reader::new(true), Writer::new(sink));
        Streams {
            reader,
            writer,
            source,
            ending: None,
        }
    }

    /// Whether another token comes, good or bad.
    #[cold]
    pub fn wait_for_token(&mut self) -> Result<bool, Stop> {
        while !self.reader.find_token() {
            if self.reader.ended {
                return Ok(false);
            }
            // Whoever types the next case wants to see this answer first.
            self.output(Writer::flush)?;
            let read = self.reader.read_from(&mut self.source);
            read.map_err(|error| self.fail(format!("cannot read the input: {error}")))?;
        }
        Ok(true)
    }

    #[cold]
    pub fn require_values(&mut self, expected: &str) -> Result<(), Stop> {
        self.wait_for_token()?;
        Err(match self.reader.bad {
            _ if self.reader.next < SLOTS => return Ok(()),
            Some(token) if token.looks_like_utf16() => {
                self.reject("UTF-8, not UTF-16 or binary", token)
            }
            Some(token) => self.reject(&format!("{expected} (a whole number, 0 to 2^64-1)"), token),
            None => {
                let line = self.reader.scanner.last_line;
                self.fail(format!(
                    "line {line}: expected {expected}, found the end of the input"
                ))
            }
        })
    }

    #[inline(never)]
    pub fn write(&mut self, line: Line) -> Result<(), Stop> {
        self.output(|writer| writer.write_line(line))
    }

    /// Ends the run, with a warning or an error to show.
    pub fn finish(&mut self) -> Result<Option<String>, String> {
        let _ = self.output(Writer::flush);
        if let Some(ending) = self.ending.take() {
            return ending.map(|()| None);
        }
        let warn = |token: Token| {
            format!(
                "line {}: ignored {token} and all else after the last case",
                token.line
            )
        };
        Ok(self.reader.leftover().map(warn))
    }

    /// Stops the run because of the value just taken.
    #[cold]
    pub fn reject_last(&mut self, expected: &str) -> Stop {
        let token = self.reader.token_at(self.reader.next - 1);
        self.reject(expected, token.unwrap_or_default())
    }

    fn reject(&mut self, expected: &str, token: Token) -> Stop {
        self.fail(format!(
            "line {}: expected {expected}, found {token}",
            token.line
        ))
    }

    fn output(&mut self, action: impl FnOnce(&mut Writer) -> io::Result<()>) -> Result<(), Stop> {
        if self.ending.is_some() {
            return Err(Stop(()));
        }
        let Err(error) = action(&mut self.writer) else {
            return Ok(());
        };
        if error.kind() == io::ErrorKind::BrokenPipe {
            self.ending = Some(Ok(()));
        }
        Err(self.fail(format!("cannot write the answers: {error}")))
    }

    fn fail(&mut self, message: String) -> Stop {
        self.ending.get_or_insert(Err(message));
        self.writer.close();
        Stop(())
    }
}
