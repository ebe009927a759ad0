use crate::Answer;
use std::io::{self, BufRead, Read};
use std::process::ExitCode;

/// The input's words that have been read ahead, last first, and the answers not yet printed.
pub struct Input<'a> {
    stdin: io::StdinLock<'a>,
    words: Vec<String>,
    pub(crate) answers: Vec<String>,
    printed: usize, // Only for `case`.
}

impl Input<'_> {
    /// The next number.
    pub fn number(&mut self, what: &str) -> Result<u64, String> {
        let word = self.peek().and_then(Vec::pop).ok_or_else(|| format!("missing {what}"))?;
        word.parse().map_err(|_| format!("expected {what}, found {word:?}"))
    }

    /// The next word, as typed.
    pub fn word(&mut self, what: &str) -> Result<String, String> {
        let word = self.peek().and_then(Vec::pop).ok_or_else(|| format!("missing {what}"))?;
        if word.contains(char::REPLACEMENT_CHARACTER) {
            return Err(format!("expected {what} in UTF-8, found {word:?}"));
        }
        Ok(word)
    }

    /// The next `count` numbers.
    pub fn list(&mut self, count: u64, what: &str) -> Result<Vec<u64>, String> {
        (0..count).map(|_| self.number(what)).collect()
    }

    /// The same as an iterator. Bad input ends the program.
    pub fn numbers(&mut self, count: u64, what: &str) -> std::vec::IntoIter<u64> {
        self.list(count, what).map(Vec::into_iter).unwrap_or_else(|problem| {
            print!("{}", self.answers.concat());
            eprintln!("error: {problem}");
            std::process::exit(1)
        })
    }

    /// Prints `answer` in the middle of a case.
    pub fn reply(&mut self, answer: Answer) -> Result<(), String> {
        match self.answers.last_mut() {
            Some(unprinted) => *unprinted += &answer.0,
            None => print!("{}", answer.0),
        }
        Ok(())
    }

    /// The number of the current case, from 1.
    pub fn case(&self) -> u64 {
        (self.printed + self.answers.len()) as u64 + 1
    }

    /// The next words, unless the input has ended. The answers go out before it waits.
    pub(crate) fn peek(&mut self) -> Option<&mut Vec<String>> {
        while self.words.is_empty() {
            self.printed += self.answers.len(); // Only for `case`.
            print!("{}", std::mem::take(&mut self.answers).concat());
            self.words.extend(read(&mut self.stdin)?.split_whitespace().rev().map(Into::into));
        }
        Some(&mut self.words)
    }
}

/// The whole words that have arrived, or else the next one. An editor's marks are cut off.
fn read(stdin: &mut io::StdinLock) -> Option<String> {
    let arrived = stdin.fill_buf().ok().filter(|bytes| !bytes.is_empty())?;
    let mut text = arrived.rsplitn(2, u8::is_ascii_whitespace).nth(1).unwrap_or(&[]).to_vec();
    stdin.consume(text.len());
    text.extend(stdin.bytes().map_while(Result::ok).take_while(|it| !it.is_ascii_whitespace()));
    Some(String::from_utf8_lossy(&text).trim_matches(['\u{feff}', '\x1a', '\r', '\n']).into())
}

/// Lets `cases` answer the input. Bad input gets a message, with the input's `format`.
pub(crate) fn run(format: &str, cases: impl FnOnce(&mut Input) -> Result<(), String>) -> ExitCode {
    let mut input = Input {
        stdin: io::stdin().lock(),
        words: Vec::new(),
        answers: Vec::new(),
        printed: 0, // Only for `case`.
    };
    let ending = cases(&mut input);
    print!("{}", input.answers.concat());
    let ending = ending.map_err(|cause| eprintln!("error: {cause}\nUTF-8 input: {format}"));
    ending.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
