// hdu2509: Be the Winner
// https://acm.hdu.edu.cn/showproblem.php?pid=2509, 1000 ms, 32768 KB
// Made by `cargo xtask bundle hdu2509 --short`.

//! Does the first player win these rows of apples, where taking the last apple loses?
//! A move may also split its row, which changes no outcome.

// Misère Nim (反尼姆博弈): several piles; a move takes any number from one pile; the last move loses.
//
// Theorem:
// If some pile exceeds 1, a position is P exactly when the xor of its piles is 0, as in Nim.
// If none does, it is P exactly when the xor is 1.
//
// Proof:
// With single stones only, the moves are forced, and an odd number of them loses. With just one
// larger pile the xor is not 0, and the mover wins by cutting that pile to 0 or 1, whichever
// leaves an odd number of stones. With two or more, every move leaves a larger pile, so Nim's
// argument applies: no move leads from xor 0 to xor 0, and from any other xor one does.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::process::ExitCode;

/// Whether the player to move wins these piles. With no stones, that player has won.
fn wins(piles: impl IntoIterator<Item = u64>) -> bool {
    let (xor, or) = piles.into_iter().fold((0, 0), |(xor, or), pile| (xor ^ pile, or | pile));
    // The or of the piles exceeds 1 exactly when one of them does.
    xor != if or > 1 { 0 } else { 1 }
}

fn main() -> ExitCode {
    judgeio::until_end("for each case, n and n rows", |input| {
        let count: u64 = input.number("the number of rows")?;
        let rows = input.numbers(count, "a row");
        Ok(Answer::either(wins(rows), "Yes", "No"))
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

    /// Runs `solve` on each case up to the end of the input.
    pub fn until_end(format: &str, mut solve: impl FnMut(&mut Input) -> Solved) -> ExitCode {
        run(format, |input| {
            while input.peek().is_some() {
                solve(input).map(|answer| input.answers.push(answer.0))?;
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
// Checksum 383f413d5bba44fd: once edited, this file is never overwritten.
