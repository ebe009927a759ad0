// cses1098: Nim Game II
// https://cses.fi/problemset/task/1098, 1000 ms, 524288 KB
// Made by `cargo xtask bundle cses1098 --short`.

//! Who wins if a move takes 1 to 3 sticks from one heap? That is a sum of Bash's games.

// Bash's game (巴什博弈): one pile; a move takes from 1 to `m` stones; the last move wins.
//
// Theorem:
// A pile of `n` is P exactly when `m + 1` divides `n`.
//
// Proof:
// Two multiples of `m + 1` are too far apart for one move to join them. From any other pile,
// taking the remainder is legal and leaves a multiple. The empty pile is a multiple, and is P.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::process::ExitCode;

/// The Grundy value of a pile of `n`: its remainder, since a move reaches every smaller one.
fn pile_value(n: u64, m: u64) -> u64 {
    m.checked_add(1).map_or(n, |round| n % round)
}

// Sums of games (游戏的和): several positions side by side, and a move is made in one of them.
//
// Theorem (Sprague, Grundy):
// A position's Grundy value (SG 值) is the mex of its options' values: the least number missing
// among them. It is 0 exactly when the position is P. A sum is worth the xor of its parts' values.
//
// Proof:
// A move changes one part's value, and so the xor. Any smaller xor can be reached as in Nim,
// because a part has a move to every value below its own. So the xor is the mex of the options.

/// Whether the player to move wins a sum whose parts have these Grundy `values`.
fn wins(values: impl IntoIterator<Item = u64>) -> bool {
    values.into_iter().fold(0, |xor, value| xor ^ value) != 0
}

const FORMAT: &str = "the number of cases, then n and n heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps")?;
        let heaps = input.numbers(count, "a heap");
        let values = heaps.map(|heap| pile_value(heap, 3));
        Ok(Answer::either(wins(values), "first", "second"))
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
    }

    type Solved = Result<Answer, String>;

    /// Runs `solve` on each case of an input that starts with the number of cases.
    pub fn counted(format: &str, mut solve: impl FnMut(&mut Input) -> Solved) -> ExitCode {
        run(format, |input| {
            let count = if input.peek().is_none() { 0 } else { input.number("the case count")? };
            (0..count).try_for_each(|_| solve(input).map(|answer| input.answers.push(answer.0)))
        })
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
}
// Checksum 2f393a461ffdae94: once edited, this file is never overwritten.
