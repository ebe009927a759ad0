// luogu1247: 取火柴游戏
// https://www.luogu.com.cn/problem/P1247, 1000 ms, 131072 KB
// Made by `cargo xtask bundle luogu1247 --short`.

//! Print a winning move, as a take and its pile, and the piles that it leaves.

// Nim (尼姆博弈): several piles; a move takes any number from one pile; the last move wins.
//
// Theorem (Bouton):
// A position is P exactly when the xor `s` of its piles is 0.
//
// Proof:
// A move changes one pile, and so changes `s`: none leads from 0 to 0. If `s ≠ 0`, some pile `p`
// has the top bit of `s`. For just those piles `p xor s < p`, and leaving `p xor s` makes the
// xor 0. With no stones left the xor is 0.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::process::ExitCode;

/// The first pile in which a move wins, and what that move leaves of it.
fn first_winning_move(piles: &[u64]) -> Option<(usize, u64)> {
    let xor: u64 = piles.iter().fold(0, |xor, pile| xor ^ pile);
    let index: usize = piles.iter().position(|&pile| pile ^ xor < pile)?;
    Some((index, piles[index] ^ xor))
}

fn main() -> ExitCode {
    judgeio::single("k, then k piles", |input| {
        let count: u64 = input.number("the number of piles k")?;
        let mut piles: Vec<u64> = input.list(count, "a pile")?;
        let Some((index, left)) = first_winning_move(&piles) else {
            return Ok(Answer::text("lose"));
        };
        let the_move: Answer = Answer::list([piles[index] - left, index as u64 + 1]);
        piles[index] = left;
        Ok(Answer::lines([the_move, Answer::list(piles)]))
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

        /// One line of items, with spaces between.
        pub fn list(items: impl IntoIterator<Item = impl std::fmt::Display>) -> Answer {
            let mut line: String = items.into_iter().map(|item| item.to_string() + " ").collect();
            line.pop();
            Answer(line + "\n")
        }

        /// Several lines.
        pub fn lines(lines: impl IntoIterator<Item = Answer>) -> Answer {
            Answer(lines.into_iter().map(|line| line.0).collect())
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

        /// The next `count` numbers.
        pub fn list(&mut self, count: u64, what: &str) -> Result<Vec<u64>, String> {
            (0..count).map(|_| self.number(what)).collect()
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
// Checksum 3140282d50e71489: once edited, this file is never overwritten.
