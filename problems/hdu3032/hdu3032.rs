// hdu3032: Nim or not Nim?
// https://acm.hdu.edu.cn/showproblem.php?pid=3032, 1000 ms, 32768 KB
// Made by `cargo xtask bundle hdu3032 --short`.

//! Does Alice, who starts, or Bob win, where a heap may also be split?

// Lasker's Nim (拉斯克尼姆, 取石子或分堆): a move takes any number from one pile, or splits a pile
// into two non-empty ones; the last move wins.
//
// Theorem (Sprague):
// A pile's Grundy value is its size, except that `4k + 3` and `4k + 4` change places. A position is
// P exactly when the values of its piles xor to 0.
//
// Proof:
// Taking reaches the values of all smaller piles, so it remains to see which new value a split
// adds. The pile `4k + 3` splits into 1 and `4k + 2`, of value `4k + 3`, and so needs `4k + 4`.
// Going through the parts' remainders modulo 4 shows that no split has the remainder of the
// value claimed for its pile.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::process::ExitCode;

/// What a pile's value adds to its size, by the size modulo 4.
const SHIFTS: [i128; 4] = [-1, 0, 0, 1];

/// The Grundy value of a pile, which can be 2^64.
fn swapped(pile: u64) -> i128 {
    (i128::from(pile) + SHIFTS[(pile % 4) as usize]).max(0)
}

/// Whether the player to move wins these piles.
fn wins(piles: impl IntoIterator<Item = u64>) -> bool {
    piles.into_iter().fold(0, |xor, pile| xor ^ swapped(pile)) != 0
}

const FORMAT: &str = "the number of cases, then n and n heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps")?;
        let heaps = input.numbers(count, "a heap");
        Ok(Answer::either(wins(heaps), "Alice", "Bob"))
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
// Checksum a41676bd747dc5d0: once edited, this file is never overwritten.
