// luogu1290: 欧几里德的游戏
// https://www.luogu.com.cn/problem/P1290, 1000 ms, 131072 KB
// Made by `cargo xtask bundle luogu1290 --short`.

//! Does Stan, who starts, or Ollie win the numbers M and N?

// Euclid's game (欧几里得的游戏): two numbers; a move takes a positive multiple of the smaller from
// the larger; whoever makes a 0 wins.
//
// Theorem (Cole, Davie):
// Numbers `0 < a ≤ b` are N exactly when `a = b` or `b > aφ`, φ being the golden ratio.
//
// Proof:
// If `a` divides `b`, make a 0. If `a < b < aφ`, the only move leaves `b − a` and `a`, whose ratio
// is above φ, since `φ − 1 = 1/φ`. If `b > aφ`, the range from `a/φ` to `aφ` is `a` long, so a
// move lands in it, and leaves a ratio below φ. In integers, `b > aφ` says `b(b − a) > a²`.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::process::ExitCode;

/// Whether the player to move wins `a` and `b`, in either order. With a 0 that player has lost.
fn wins(a: u64, b: u64) -> bool {
    let (a, b): (u128, u128) = (a.min(b).into(), a.max(b).into());
    a > 0 && (a == b || b * (b - a) > a * a)
}

fn main() -> ExitCode {
    judgeio::counted("the number of cases, then `M N` for each", |input| {
        let m: u64 = input.number("the number M")?;
        let n: u64 = input.number("the number N")?;
        let stan_wins: bool = wins(m, n);
        Ok(Answer::either(stan_wins, "Stan wins", "Ollie wins"))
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
}
// Checksum 5806e6c0d50c12fc: once edited, this file is never overwritten.
