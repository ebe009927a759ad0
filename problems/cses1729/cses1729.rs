// cses1729: Stick Game
// https://cses.fi/problemset/task/1729, 1000 ms, 524288 KB
// Made by `cargo xtask bundle cses1729 --short`.

//! Print W or L for each heap from 1 to n: does the player to move win it?

// Subtraction games (减法游戏): one heap; a move takes a number from a fixed set; the last wins.
//
// Theorem:
// A heap is P exactly when none of its moves leads to a P heap. Its Grundy value is the least number
// that is not the value of a heap one move away.
//
// Cost:
// A table is filled from the empty heap up, in time `O(heaps × moves)`.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::{num::NonZeroU64, process::ExitCode};

/// For each of the heaps `0..heaps`, whether the player to move wins it.
fn winning_heaps(moves: &[NonZeroU64], heaps: usize) -> Vec<bool> {
    let moves: Vec<usize> = usable(moves, heaps);
    let mut wins: Vec<bool> = vec![false; heaps];
    for heap in 0..heaps {
        // Only a lost heap costs anything: every heap with a move to it is won.
        if !wins[heap] {
            for take in moves.iter().take_while(|&&take| heap + take < heaps) {
                wins[heap + take] = true;
            }
        }
    }
    wins
}

/// The moves that some heap below `heaps` allows, ascending.
fn usable(moves: &[NonZeroU64], heaps: usize) -> Vec<usize> {
    let usable = moves.iter().filter(|take| take.get() < heaps as u64);
    let mut moves: Vec<usize> = usable.map(|take| take.get() as usize).collect();
    moves.sort_unstable();
    moves
}

fn main() -> ExitCode {
    judgeio::single("`n k`, then the k moves", |input| {
        // The answer has a letter for each heap, so it needs a limit.
        let printable = |n: u64| (n <= 100_000_000).then_some(n as usize);
        let last: usize = input.checked("a heap size n of at most 10^8", printable)?;
        let mut moves: Vec<NonZeroU64> = Vec::new();
        for _ in 0..input.number("the number of moves k")? {
            moves.push(input.checked("a move of at least 1", NonZeroU64::new)?);
        }
        let wins: Vec<bool> = winning_heaps(&moves, last + 1);
        let letters = wins[1..].iter().map(|&wins| if wins { 'W' } else { 'L' });
        Ok(Answer::text(letters.collect::<String>()))
    })
}

/// Input and output.
mod judgeio {
    use std::{io, io::BufRead, io::Read, process::ExitCode};

    /// What one case prints, with its line breaks.
    pub struct Answer(String);

    impl Answer {
        /// Any text.
        pub fn text(text: impl Into<String>) -> Answer {
            Answer(text.into() + "\n")
        }
    }

    type Solved = Result<Answer, String>;

    /// Runs `solve` on an input that is one case.
    pub fn single(format: &str, solve: impl FnOnce(&mut Input) -> Solved) -> ExitCode {
        run(format, |input| match input.peek() {
            Some(_) => solve(input).map(|answer| input.answers.push(answer.0)),
            None => Ok(()),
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
        /// What `check` makes of the next number.
        pub fn checked<T>(
            &mut self,
            what: &str,
            check: impl FnOnce(u64) -> Option<T>,
        ) -> Result<T, String> {
            let number: u64 = self.number(what)?;
            check(number).ok_or_else(|| format!("expected {what}, found {number}"))
        }
    }
}
// Checksum 9fc3cc6ed124950b: once edited, this file is never overwritten.
