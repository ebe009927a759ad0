// cf1934d2: XOR Break, game version
// https://codeforces.com/problemset/problem/1934/D2, 3000 ms, 262144 KB
// Made by `cargo xtask bundle cf1934d2 --short`.

//! Choose a side for the number n, and beat the judge.

// XOR Break (异或拆数): the mover picks one of two numbers, and breaks it into two smaller positive
// numbers whose xor it is; those are the next two; who cannot break loses.
//
// Theorem:
// A positive number is worth picking exactly when it has an even count of ones. Two numbers are P
// exactly when both counts are odd.
//
// Proof:
// A number with an even count breaks into its highest bit and the rest, which both have odd counts.
// Every break of a number with an odd count gives one part an even count. Numbers only shrink, so
// the game ends. A single bit cannot be broken, so each round of this strategy drops the highest
// bit, and a number below 2^60 is won within 60 moves.

use judgeio::Answer;
use std::process::ExitCode;

/// Whether the player who picks `n` wins. At the start there is only one number to pick.
fn wins(n: u64) -> bool {
    n > 0 && n.count_ones() % 2 == 0
}

/// A break of `n` that wins, if there is one.
fn winning_break(n: u64) -> Option<(u64, u64)> {
    let highest: u64 = 1 << n.checked_ilog2()?;
    wins(n).then_some((highest, n - highest))
}

const FORMAT: &str =
    "the number of cases, then for each n and the judge's breaks; `0 0` ends a case";

fn main() -> ExitCode {
    judgeio::interactive(FORMAT, |input| {
        for _ in 0..input.number("the number of cases")? {
            let n: u64 = input.number("the number n")?;
            input.reply(Answer::either(wins(n), "first", "second"))?;
            let mut ours: Option<(u64, u64)> = winning_break(n);
            loop {
                if let Some((highest, rest)) = ours {
                    input.reply(Answer::list([highest, rest]))?;
                }
                let (a, b) = match (input.signed("a part")?, input.signed("a part")?) {
                    (0, 0) => break,
                    (-1, -1) => return Ok(()),
                    (a, b) => (a as u64, b as u64),
                };
                ours = winning_break(a).or(winning_break(b));
                if ours.is_none() {
                    return Err(input.fail("the judge's break is not legal"));
                }
            }
        }
        Ok(())
    })
}

/// Input and output.
mod judgeio {
    use std::{io, io::BufRead, io::Read, process::ExitCode};

    /// What one case prints, with its line breaks.
    pub struct Answer(String);

    impl Answer {
        /// `yes` if `condition` holds, and `no` otherwise.
        pub fn either(condition: bool, yes: &str, no: &str) -> Answer {
            Answer([if condition { yes } else { no }, "\n"].concat())
        }

        /// One line of items, with spaces between.
        pub fn list(items: impl IntoIterator<Item = impl std::fmt::Display>) -> Answer {
            let mut line: String = items.into_iter().map(|item| item.to_string() + " ").collect();
            line.pop();
            Answer(line + "\n")
        }
    }

    /// Lets `talk` hold the whole exchange with the judge.
    pub fn interactive(
        format: &str,
        talk: impl FnOnce(&mut Input) -> Result<(), String>,
    ) -> ExitCode {
        run(format, talk)
    }

    /// The input's words that have been read ahead, last first, and the answers not yet printed.
    pub struct Input<'a> {
        stdin: io::StdinLock<'a>,
        words: Vec<String>,
        answers: Vec<String>,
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

        /// Prints `answer` in the middle of a case.
        pub fn reply(&mut self, answer: Answer) -> Result<(), String> {
            match self.answers.last_mut() {
                Some(unprinted) => *unprinted += &answer.0,
                None => print!("{}", answer.0),
            }
            Ok(())
        }

        /// The next words, unless the input has ended. The answers go out before it waits.
        fn peek(&mut self) -> Option<&mut Vec<String>> {
            while self.words.is_empty() {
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
    fn run(format: &str, cases: impl FnOnce(&mut Input) -> Result<(), String>) -> ExitCode {
        let mut input = Input { stdin: io::stdin().lock(), words: Vec::new(), answers: Vec::new() };
        let ending = cases(&mut input);
        print!("{}", input.answers.concat());
        let ending = ending.map_err(|cause| eprintln!("error: {cause}\nUTF-8 input: {format}"));
        ending.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
    }

    impl Input<'_> {
        /// The next word, as a `T`.
        pub fn parsed<T: std::str::FromStr>(&mut self, what: &str) -> Result<T, String> {
            let word: String = self.word(what)?;
            let problem = |_| ["expected ", what, ", found ", &word].concat();
            word.parse().map_err(problem)
        }

        /// The next number, which may be negative.
        pub fn signed(&mut self, what: &str) -> Result<i64, String> {
            self.parsed(what)
        }

        /// Refuses the input.
        pub fn fail(&mut self, problem: impl ToString) -> String {
            problem.to_string()
        }
    }
}
// Checksum 86d651d1a7641e53: once edited, this file is never overwritten.
