//! Everything that a reader can tell about an input, for tests and the fuzzer to compare.

use super::{FastPath, Reader, SLOTS};
use std::io::{self, Read};

/// A source that hands out its bytes in reads of the given sizes, over and over.
pub struct Pieces {
    bytes: io::Cursor<Vec<u8>>,
    sizes: std::iter::Cycle<std::vec::IntoIter<usize>>,
}

impl Pieces {
    pub fn new(bytes: &[u8], sizes: &[usize]) -> Pieces {
        Pieces {
            bytes: io::Cursor::new(bytes.to_vec()),
            sizes: Vec::from(sizes).into_iter().cycle(),
        }
    }
}

impl Read for Pieces {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self
            .sizes
            .next()
            .map_or(buffer.len(), |size| size.clamp(1, buffer.len()));
        self.bytes.read(&mut buffer[..size])
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Transcript {
    pub values: Vec<u64>,
    /// The line and text of every `stride`-th value.
    pub located: Vec<(u64, String)>,
    /// The line and spelling of each token that was read as a word.
    pub words: Vec<(u64, Vec<u8>)>,
    /// The line and text of the bad token, or the last line and nothing.
    pub ending: (u64, String),
}

/// The fast paths that this processor can run.
pub fn fast_paths() -> Vec<FastPath> {
    #[cfg(target_arch = "x86_64")]
    if super::avx2::is_supported() {
        return vec![super::portable::convert, super::avx2::convert];
    }
    vec![super::portable::convert]
}

/// What the scanner makes of `bytes` in reads as large as can be, up to a bad number. Every
/// `word_every`-th token is read as a word.
///
/// # Panics
/// If the scanner or a fast path makes anything else of them in reads of `sizes`.
pub fn agreed(bytes: &[u8], sizes: &[usize], stride: usize, word_every: usize) -> Transcript {
    let expected = transcribe(Pieces::new(bytes, &[]), stride, word_every, None);
    let scanner_again = (!sizes.is_empty()).then_some(None);
    let paths = fast_paths().into_iter().map(Some).chain(scanner_again);
    for (index, path) in paths.enumerate() {
        let found = transcribe(Pieces::new(bytes, sizes), stride, word_every, path);
        assert_eq!(found, expected, "path {index}");
    }
    expected
}

/// Without a fast `path` for numbers, words get no short cut either.
fn transcribe(
    mut source: Pieces,
    stride: usize,
    word_every: usize,
    path: Option<FastPath>,
) -> Transcript {
    let mut read_until = |reader: &mut Reader, is_done: &mut dyn FnMut(&mut Reader) -> bool| loop {
        match (is_done(reader), reader.ended) {
            (false, false) => reader.read_from(&mut source).expect("a slice can be read"),
            (done, _) => break done,
        }
    };
    let (reader, mut seen) = (&mut Reader::new(path), Transcript::default());
    while read_until(reader, &mut Reader::sees_token) {
        if (seen.values.len() + seen.words.len() + 1) % word_every == 0 {
            let quick = reader.quick_word(|word| path.map(|_| word.as_bytes().to_vec()));
            let word: Vec<u8> = quick.unwrap_or_else(|| {
                let mut spelling: Vec<u8> = reader.scanner.token.shown().to_vec();
                read_until(reader, &mut |it| it.continue_word(&mut spelling).is_some());
                spelling
            });
            seen.words.push((reader.scanner.last_line, word));
        } else if read_until(reader, &mut Reader::find_token) && reader.next < SLOTS {
            seen.values.push(reader.values[reader.next]);
            if seen.values.len() % stride == 0 {
                let token = reader.token_at(reader.next).expect("a value has a token");
                assert_eq!(token.value(), seen.values.last().copied());
                seen.located.push((token.line, token.to_string()));
            }
            reader.next += 1;
        } else {
            break;
        }
    }
    seen.ending = match reader.bad {
        Some(token) => (token.line, token.to_string()),
        None => (reader.scanner.last_line, String::new()),
    };
    seen
}
