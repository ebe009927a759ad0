// cses2207: Grundy's Game
// https://cses.fi/problemset/task/2207, 1000 ms, 524288 KB
// Made by `cargo xtask bundle cses2207 --short`.

//! Does the first or the second player win one heap?

// Grundy's game (格兰迪游戏, 分堆游戏): a move splits a heap into two unequal, non-empty heaps;
// the last move wins.
//
// Theorem (Sprague, Grundy):
// A split is worth the xor of its two heaps' values, and a heap's value is the least number that
// none of its splits is worth. A heap is P exactly when its value is 0.
//
// No formula or period is known. The 42 known losing heaps end at 1222 (OEIS A036685). Computing
// every value up to 10^6 finds no other, and that there is none at all is a conjecture.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::process::ExitCode;

/// Up to this heap, all the losing ones are known.
const CHECKED_UP_TO: u64 = 1_000_000;
/// The last of them.
const LAST_KNOWN_LOSS: u64 = 1222;

/// The known losing heaps, ascending. They take about 370,000 splits to find.
fn losing_heaps() -> Vec<u64> {
    let mut values: Vec<usize> = Vec::new();
    for heap in 0..=LAST_KNOWN_LOSS as usize {
        let mut seen: Vec<bool> = vec![false; heap + 1];
        for part in 1..heap.div_ceil(2) {
            seen[values[part] ^ values[heap - part]] = true;
        }
        values.push(seen.iter().take_while(|&&seen| seen).count());
    }
    let losing = (0..values.len()).filter(|&heap| values[heap] == 0);
    losing.map(|heap| heap as u64).collect()
}

const HEAP: &str = "a heap of at most 10^6 (past that, only a conjecture)";

fn main() -> ExitCode {
    let losing: Vec<u64> = losing_heaps();
    judgeio::counted("the number of cases, then a heap for each", |input| {
        let heap: u64 = input.checked(HEAP, |n| (n <= CHECKED_UP_TO).then_some(n))?;
        let is_won: bool = heap > LAST_KNOWN_LOSS || !losing.contains(&heap);
        Ok(Answer::either(is_won, "first", "second"))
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
// Checksum 8e2518e9a67953ac: once edited, this file is never overwritten.
