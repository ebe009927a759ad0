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

/// What the scanner makes of `bytes` in reads as large as can be.
///
/// # Panics
/// If the scanner or a fast path makes anything else of them in reads of `read_sizes`.
pub fn agreed(bytes: &[u8], read_sizes: &[usize], stride: usize) -> Transcript {
    let expected = transcribe(bytes, &[], stride, None);
    let paths = fast_paths().into_iter().map(Some).chain([None]);
    for (index, path) in paths.enumerate() {
        let found = transcribe(bytes, read_sizes, stride, path);
        assert_eq!(found, expected, "path {index}");
    }
    expected
}

/// Reads every `stride`-th token as a word, and the others as numbers, up to a bad one.
///
/// # Panics
/// If the short cuts for words and numbers make anything else of `bytes` than the scanner.
pub fn agree_on_words(bytes: &[u8], read_sizes: &[usize], stride: usize) {
    let expected = with_words(bytes, &[], stride, None);
    for path in fast_paths() {
        assert_eq!(with_words(bytes, read_sizes, stride, Some(path)), expected);
    }
}

/// The numbers, and the words with their lines.
type Mixed = (Vec<u64>, Vec<(u64, Vec<u8>)>);

fn with_words(bytes: &[u8], read_sizes: &[usize], stride: usize, path: Option<FastPath>) -> Mixed {
    let (mut source, mut reader) = (Pieces::new(bytes, read_sizes), Reader::new(path));
    let mut read_until = |reader: &mut Reader, is_done: &mut dyn FnMut(&mut Reader) -> bool| loop {
        match (is_done(reader), reader.ended) {
            (false, false) => reader.read_from(&mut source).expect("a slice can be read"),
            (done, _) => break done,
        }
    };
    let (mut numbers, mut words): Mixed = Default::default();
    while read_until(&mut reader, &mut Reader::sees_token) {
        if (numbers.len() + words.len()) % stride < stride - 1 {
            if !read_until(&mut reader, &mut Reader::find_token) || reader.bad.is_some() {
                break;
            }
            numbers.push(reader.values[reader.next]);
            reader.next += 1;
            continue;
        }
        let quick = reader.quick_word(|word| path.map(|_| word.as_bytes().to_vec()));
        let word: Vec<u8> = quick.unwrap_or_else(|| {
            let mut spelling: Vec<u8> = reader.scanner.token.shown().to_vec();
            read_until(&mut reader, &mut |it| {
                it.continue_word(&mut spelling).is_some()
            });
            spelling
        });
        words.push((reader.scanner.last_line, word));
    }
    (numbers, words)
}

fn transcribe(
    bytes: &[u8],
    read_sizes: &[usize],
    stride: usize,
    path: Option<FastPath>,
) -> Transcript {
    let mut source = Pieces::new(bytes, read_sizes);
    let mut reader = Reader::new(path);
    let mut transcript = Transcript::default();
    transcript.ending = loop {
        if !reader.find_token() {
            if reader.ended {
                break (reader.scanner.last_line, String::new());
            }
            reader.read_from(&mut source).expect("a slice can be read");
        } else if let Some(token) = reader.bad.filter(|_| reader.next == SLOTS) {
            break (token.line, token.to_string());
        } else {
            transcript.values.push(reader.values[reader.next]);
            reader.next += 1;
            if transcript.values.len() % stride == 0 {
                let token = reader
                    .token_at(reader.next - 1)
                    .expect("a value has a token");
                assert_eq!(token.value(), transcript.values.last().copied());
                transcript.located.push((token.line, token.to_string()));
            }
        }
    };
    transcript
}
