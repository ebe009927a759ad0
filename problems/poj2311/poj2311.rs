// poj2311: Cutting Game
// http://poj.org/problem?id=2311, 1000 ms, 65536 KB
// Made by `cargo xtask bundle poj2311 --short`.

//! Does the first player win a sheet of W × H cells? A move cuts one piece in two along a line of
//! the grid, and who first cuts out a single cell wins.
//!
//! Theorem: a sheet is lost exactly when its Grundy value is 0. That is the least number that is not
//! the xor of the two pieces' values for any cut, among the cuts that leave no side of 1.
//!
//! Proof: who leaves a side of 1 loses at once, so only the other cuts count as moves, and the last of
//! them wins. No cut touches two pieces, so they are a sum of games (Sprague, Grundy).

use judgeio::Answer;
use std::process::ExitCode;

const LONGEST: usize = 200;

/// The Grundy values of the sheets of one width, by their heights.
type Values = [usize; LONGEST + 1];

/// Those of the next width, given all the `narrower` sheets.
fn next_width(narrower: &[Values]) -> Values {
    let (w, mut values): (usize, Values) = (narrower.len(), [0; LONGEST + 1]);
    for h in 2..=LONGEST {
        // A sheet has fewer than 256 cuts, so every value and every xor is below that.
        let mut seen: [bool; 256] = [false; 256];
        for cut in 2..w / 2 + 1 {
            seen[narrower[cut][h] ^ narrower[w - cut][h]] = true;
        }
        for cut in 2..h / 2 + 1 {
            seen[values[cut] ^ values[h - cut]] = true;
        }
        values[h] = seen.iter().take_while(|&&seen| seen).count();
    }
    values
}

fn main() -> ExitCode {
    let mut values: Vec<Values> = Vec::new();
    judgeio::until_end("`W H` for each case, up to the end of the input", |input| {
        let side = |length: u64| (2..=LONGEST as u64).contains(&length).then_some(length);
        let w: usize = input.checked("a width from 2 to 200", side)? as usize;
        let h: usize = input.checked("a height from 2 to 200", side)? as usize;
        while values.len() <= w {
            values.push(next_width(&values));
        }
        Ok(Answer::either(values[w][h] != 0, "WIN", "LOSE"))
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
// Checksum 8938b5e390fa5dbd: once edited, this file is never overwritten.
