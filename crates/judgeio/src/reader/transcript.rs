//! Everything that a reader can tell about an input, for tests and the fuzzer to compare.

use super::Reader;
use std::io::{self, Read};

/// A source that hands out its bytes in reads of the given sizes, over and over.
pub(crate) struct Pieces<'a> {
    bytes: &'a [u8],
    sizes: std::iter::Cycle<std::slice::Iter<'a, usize>>,
}

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self
            .sizes
            .next()
            .map_or(buffer.len(), |&size| size.clamp(1, buffer.len()));
        self.bytes.read(&mut buffer[..size])
    }
}

#[derive(Debug, Default, PartialEq)]
pub(crate) struct Transcript {
    pub(crate) values: Vec<u64>,
    /// The line and text of every `stride`-th value.
    pub(crate) located: Vec<(u64, String)>,
    /// The line and text of the bad token, or the last line and nothing.
    pub(crate) ending: (u64, String),
}

pub(crate) fn transcribe(
    bytes: &[u8],
    read_sizes: &[usize],
    stride: usize,
    fast: bool,
) -> Transcript {
    let sizes = read_sizes.iter().cycle();
    let mut source = Pieces { bytes, sizes };
    let mut reader = Reader::new(fast);
    let mut transcript = Transcript::default();
    transcript.ending = loop {
        if !reader.find_token() {
            if reader.ended() {
                break (reader.last_line(), String::new());
            }
            reader.read_from(&mut source).expect("a slice can be read");
        } else if let Some(token) = reader.bad_token() {
            break (token.line, token.to_string());
        } else {
            transcript.values.extend(reader.next_value());
            if transcript.values.len() % stride == 0 {
                let token = reader.last_token();
                assert_eq!(token.value(), transcript.values.last().copied());
                transcript.located.push((token.line, token.to_string()));
            }
        }
    };
    transcript
}
