// poj2484: A Funny Game
// http://poj.org/problem?id=2484, 1000 ms, 65536 KB
// Made by `cargo xtask bundle poj2484 --short`.

//! Does Alice, who starts, or Bob win a ring of coins?

// Circular Kayles (环形取硬币, 对称博弈): coins in a ring; a move takes one coin or two that touch;
// gaps stay; the last move wins.
//
// Theorem:
// A whole ring is N with one or two coins, and otherwise P.
//
// Proof:
// One or two coins can be taken at once. In a larger ring the first move leaves one row. The
// second player takes its middle coin, or middle two, which leaves two equal rows that do not
// touch. From then on every move has a mirror image in the other row, so the second player
// always has a reply.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::process::ExitCode;

/// Whether the player to move wins a whole ring of `coins`.
fn wins(coins: u64) -> bool {
    matches!(coins, 1 | 2)
}

fn main() -> ExitCode {
    judgeio::until_zero("the number of coins for each case; 0 ends", |coins, _| {
        let alice_wins: bool = wins(coins);
        Ok(Answer::either(alice_wins, "Alice", "Bob"))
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
// Checksum cde04ae1901a7c9e: once edited, this file is never overwritten.
