//! The short files' `streams` for generated C, which has no `std::io`. It reads and writes as it
//! goes, so its memory does not grow with the input, and it avoids `format!`, which is large.

// `host.rs` is put beside the libraries, where pruning does not take the heap away.
use super::super::generated_c_host as host;
use crate::Answer;
use std::marker::PhantomData;
use std::process::ExitCode;

const BYTE_ORDER_MARK: [u8; 3] = [0xef, 0xbb, 0xbf];

/// The rest of the input, and the answers so far.
pub struct Input<'a> {
    /// The next byte. The first is read only when it is needed, since a solution may speak first.
    next: Option<u8>,
    has_started: bool,
    pub(crate) answers: Answers,
    /// judgeio's `Input` has a lifetime, which a solution may name.
    lifetime: PhantomData<&'a ()>,
}

/// Counts the answers that were printed.
pub(crate) struct Answers(u64);

impl Answers {
    pub(crate) fn push(&mut self, answer: String) {
        host::put(&answer);
        self.0 += 1;
    }
}

/// Some editors end a file with 0x1a.
fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | 0x1a)
}

impl Input<'_> {
    /// The first byte of the next word.
    pub(crate) fn peek(&mut self) -> Option<u8> {
        if !self.has_started {
            self.start();
        }
        while is_blank(self.next?) {
            self.next = host::get();
        }
        self.next
    }

    #[cold]
    fn start(&mut self) {
        (self.next, self.has_started) = (host::get(), true);
        for byte in BYTE_ORDER_MARK {
            if self.next == Some(byte) {
                self.next = host::get();
            }
        }
    }

    fn byte_of_word(&mut self) -> Option<u8> {
        let byte: u8 = self.next.filter(|&byte| !is_blank(byte))?;
        self.next = host::get();
        Some(byte)
    }

    fn digits(&mut self) -> Option<u64> {
        if self.peek()? == b'+' {
            self.byte_of_word();
        }
        let mut number: Option<u64> = None;
        while let Some(byte) = self.byte_of_word() {
            let (before, digit): (u64, u8) = (number.unwrap_or(0), byte.wrapping_sub(b'0'));
            // A checked product would take 128 bits.
            if digit > 9 || before > u64::MAX / 10 {
                return None;
            }
            number = Some(before.wrapping_mul(10).checked_add(digit.into())?);
        }
        number
    }

    /// The next number.
    pub fn number(&mut self, what: &str) -> Result<u64, String> {
        let problem = || String::from("expected ") + what + " (a whole number, 0 to 2^64-1)";
        self.digits().ok_or_else(problem)
    }

    /// The next word, as typed.
    pub fn word(&mut self, what: &str) -> Result<String, String> {
        self.peek().ok_or_else(|| String::from("missing ") + what)?;
        let bytes: Vec<u8> = std::iter::from_fn(|| self.byte_of_word()).collect();
        String::from_utf8(bytes).map_err(|_| String::from("the input is not UTF-8"))
    }

    /// The next `count` numbers.
    pub fn list(&mut self, count: u64, what: &str) -> Result<Vec<u64>, String> {
        let mut list: Vec<u64> = Vec::new();
        for _ in 0..count {
            list.push(self.number(what)?);
        }
        Ok(list)
    }

    /// The same as an iterator. Bad input ends the program.
    pub fn numbers(&mut self, count: u64, what: &str) -> std::vec::IntoIter<u64> {
        self.list(count, what).unwrap_or_else(|problem| host::fail(&problem)).into_iter()
    }

    /// Prints `answer` in the middle of a case.
    pub fn reply(&mut self, answer: Answer) -> Result<(), String> {
        host::put(&answer.0);
        Ok(())
    }

    /// The number of the current case, from 1.
    pub fn case(&self) -> u64 {
        self.answers.0 + 1
    }
}

/// Lets `cases` answer the input.
pub(crate) fn run(_format: &str, cases: impl FnOnce(&mut Input) -> Result<(), String>) -> ExitCode {
    let mut input =
        Input { next: None, has_started: false, answers: Answers(0), lifetime: PhantomData };
    cases(&mut input).map_or_else(|problem| host::fail(&problem), |()| ExitCode::SUCCESS)
}
