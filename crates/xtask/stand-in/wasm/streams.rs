//! The short files' `streams` for generated C, which has no `std::io`. It reads and writes as it
//! goes, so its memory does not grow with the input, and it avoids `format!`, which is large.

// `host.rs` is put beside the libraries, where pruning does not take the heap away.
use super::super::generated_c_host as host;
use std::process::ExitCode;

const BYTE_ORDER_MARK: [u8; 3] = [0xef, 0xbb, 0xbf];

/// What is wrong with the input.
pub type Stop = String;

/// A run of numbers.
pub type Numbers<'a, 'b> = std::vec::IntoIter<u64>;

/// The rest of the input, and the answers so far.
pub struct Input<'a> {
    pub(crate) tokens: &'a mut Tokens,
    pub(crate) answers: Answers,
}

/// Holds the next byte of the input.
pub(crate) struct Tokens(Option<u8>);

/// Counts the answers that were printed.
pub(crate) struct Answers(usize);

/// Some editors end a file with 0x1a.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

impl Tokens {
    /// The first byte of the next token.
    pub(crate) fn peek(&mut self) -> Option<u8> {
        while is_blank(self.0?) {
            self.0 = host::get();
        }
        self.0
    }

    fn byte_of_token(&mut self) -> Option<u8> {
        let byte: u8 = self.0.filter(|&byte| !is_blank(byte))?;
        self.0 = host::get();
        Some(byte)
    }

    pub(crate) fn next(&mut self) -> Option<String> {
        self.peek()?;
        let bytes: Vec<u8> = std::iter::from_fn(|| self.byte_of_token()).collect();
        Some(String::from_utf8(bytes).unwrap_or_else(|_| host::fail("the input is not UTF-8")))
    }

    fn number(&mut self) -> Option<u64> {
        if self.peek()? == b'+' {
            self.byte_of_token();
        }
        let mut number: Option<u64> = None;
        while let Some(byte) = self.byte_of_token() {
            let (before, digit): (u64, u8) = (number.unwrap_or(0), byte.wrapping_sub(b'0'));
            // `checked_mul` would take a product of 128 bits.
            if digit > 9 || before > u64::MAX / 10 {
                return None;
            }
            number = Some((before * 10).checked_add(digit.into())?);
        }
        number
    }
}

impl Answers {
    pub(crate) fn push(&mut self, answer: String) {
        host::put(&answer);
        self.0 += 1;
    }

    pub(crate) fn len(&self) -> usize {
        self.0
    }
}

impl Input<'_> {
    /// The next number.
    pub fn number(&mut self, expected: &str) -> Result<u64, Stop> {
        let problem = || String::from("expected ") + expected + " (a whole number, 0 to 2^64-1)";
        self.tokens.number().ok_or_else(problem)
    }

    /// The next `count` numbers.
    pub fn list(&mut self, count: u64, expected: &str) -> Result<Vec<u64>, Stop> {
        let mut list: Vec<u64> = Vec::new();
        for _ in 0..count {
            list.push(self.number(expected)?);
        }
        Ok(list)
    }

    /// The same as an iterator. Bad input ends the program.
    pub fn numbers(&mut self, count: u64, expected: &str) -> Numbers<'_, '_> {
        let list = self.list(count, expected);
        list.unwrap_or_else(|problem| host::fail(&problem))
            .into_iter()
    }
}

/// Lets `cases` answer the input.
pub(crate) fn run(cases: impl FnOnce(&mut Input) -> Result<(), Stop>) -> ExitCode {
    let mut tokens = Tokens(host::get());
    for byte in BYTE_ORDER_MARK {
        if tokens.0 != Some(byte) {
            break;
        }
        tokens.0 = host::get();
    }
    let (is_empty, answers) = (tokens.peek().is_none(), Answers(0));
    let tokens: &mut Tokens = &mut tokens;
    let mut input = Input { tokens, answers };
    let ending = if is_empty { Ok(()) } else { cases(&mut input) };
    ending.map_or_else(|problem| host::fail(&problem), |()| ExitCode::SUCCESS)
}
