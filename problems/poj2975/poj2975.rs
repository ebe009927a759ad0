// poj2975: Nim
// http://poj.org/problem?id=2975, 1000 ms, 65536 KB
// Made by `cargo xtask bundle poj2975 --short`.

//! How many first moves win these piles?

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

/// How many winning moves there are: as many as piles that have the top bit of the xor.
fn count_winning_moves(piles: &[u64]) -> u64 {
    let xor: u64 = piles.iter().fold(0, |xor, pile| xor ^ pile);
    match xor.checked_ilog2() {
        Some(top_bit) => piles.iter().map(|pile| pile >> top_bit & 1).sum(),
        None => 0,
    }
}

fn main() -> ExitCode {
    judgeio::until_zero("for each case, n and n piles; 0 ends", |count, input| {
        let piles: Vec<u64> = input.list(count, "a pile")?;
        Ok(Answer::number(count_winning_moves(&piles)))
    })
}

/// Input and output.
mod judgeio {
    use std::{io, io::BufRead, io::Read, process::ExitCode};

    /// What one case prints, with its line breaks.
    pub struct Answer(String);

    impl Answer {
        /// A number, in decimal.
        pub fn number(value: u64) -> Answer {
            Answer([value.to_string().as_str(), "\n"].concat())
        }
    }

    type Solved = Result<Answer, String>;

    /// Runs `solve` on each case, given its first number, until that is 0 or the input ends.
    pub fn until_zero(format: &str, mut solve: impl FnMut(u64, &mut Input) -> Solved) -> ExitCode {
        run(format, |input| {
            while input.peek().is_some() {
                let first @ 1.. = input.number("a case or the final 0")? else { break };
                solve(first, input).map(|answer| input.answers.push(answer.0))?;
            }
            Ok(())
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
// Checksum 4cb72a3ee240c902: once edited, this file is never overwritten.
