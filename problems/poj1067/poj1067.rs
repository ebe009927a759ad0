// poj1067: Stone Game
// http://poj.org/problem?id=1067, 1000 ms, 10000 KB
// Made by `cargo xtask bundle poj1067 --short`.

//! Does the first player win two piles in Wythoff's game? Print 1 or 0.

// Wythoff's game (威佐夫博弈): two piles; a move takes any number from one pile, or the same
// number from both; the last move wins.
//
// Theorem:
// Piles `a ≤ b` with gap `k = b − a` are P exactly when `a = ⌊kφ⌋`, φ being the golden ratio.
//
// Proof:
// The pairs are `(⌊kφ⌋, ⌊kφ²⌋)`. Since `1/φ + 1/φ² = 1`, Beatty's theorem puts every positive
// number in just one pair, and each gap has just one. A move keeps a pile or keeps the gap, so
// none joins two pairs. From any other position: if `a`'s partner is below `b`, cut `b` down to
// it. Otherwise `a` is the smaller pile of a pair with a wider gap, so this gap's pair lies
// below, and taking from both piles reaches it.
//
// Without floating point:
// A 64-bit float for φ goes wrong before the piles reach 10^9. But φ is the positive root of
// `x² = x + 1`, so `a ≤ kφ` says `a² ≤ kb`, and `a + 1 > kφ` says `(a + 1)² > k(b + 1)`.
// Together they say `0 ≤ kb − a² < 2a + 1 − k`, which fits in 128 bits, and for the piles that
// judges ask about in a quicker 64.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::process::ExitCode;

/// Whether the player to move wins piles of `a` and `b`, in either order.
fn wins(a: u64, b: u64) -> bool {
    let (a, b, k) = (a.min(b), a.max(b), a.abs_diff(b));
    // In both widths, a negative kb − a² wraps round to a number that is above the limit too.
    if b < 1 << 31 {
        return (k * b).wrapping_sub(a * a) >= (2 * a + 1).saturating_sub(k);
    }
    let [a, b, k] = [a, b, k].map(u128::from);
    (k * b).wrapping_sub(a * a) >= (2 * a + 1).saturating_sub(k)
}

fn main() -> ExitCode {
    judgeio::until_end("`a b` for each case, up to the end of the input", |input| {
        let a: u64 = input.number("the first pile")?;
        let b: u64 = input.number("the second pile")?;
        Ok(Answer::either(wins(a, b), "1", "0"))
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
}
// Checksum f1e4c9f65a52f659: once edited, this file is never overwritten.
