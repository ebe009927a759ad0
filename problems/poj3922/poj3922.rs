// poj3922: A simple stone game
// http://poj.org/problem?id=3922, 1000 ms, 65536 KB
// Made by `cargo xtask bundle poj3922 --short`.

//! What is the least first take that wins? It may not be the whole pile.

// Fibonacci Nim (斐波那契博弈) and its generalisation (k 倍动态减法游戏): one pile; a move takes at
// most `k` times what the last move took; the last move wins. In the classic game `k` is 2.
//
// Theorem (Whinihan, Schwenk):
// Start a sequence at 1, and get each term by adding to the last one, `a`, the least term that
// is at least `a / k`. For `k = 2` these are the Fibonacci numbers. Write the pile as a sum of
// terms, always choosing the largest that fits. The least winning take is the smallest of them.
//
// Proof:
// In such a sum each term is more than `k` times the next, and no other sum of terms is so spaced.
// So after the smallest term is taken, the opponent cannot take the next. A smaller take `t` leaves
// a smallest term of at most `kt`, or else the sums for `t` and for the rest would join into a
// second spaced sum for the pile. The opponent takes that term, and wins by induction.
//
// Cost:
// The terms up to `n` number 92 at most for `k = 2`, and at most about `k ln n` in general.

use judgeio::Answer;
use std::process::ExitCode;

/// So many terms take 128 MB.
const MOST_TERMS: usize = 1 << 24;

/// The terms up to `largest`, for a factor `k`. `None` if they are too many, or `k` is 0.
fn sequence(k: u64, largest: u64) -> Option<Vec<u64>> {
    let mut terms: Vec<u64> = vec![1];
    let (mut last, mut step): (u64, usize) = (1, 0);
    // Every number up to k is a term.
    while terms.len() <= MOST_TERMS && k.min(largest) <= MOST_TERMS as u64 {
        while terms.get(step)?.saturating_mul(k) < last {
            step += 1;
        }
        if terms[step] > largest.saturating_sub(last) {
            return Some(terms);
        }
        last += terms[step];
        terms.push(last);
    }
    None
}

/// The least take that wins `stones`, which may be all of them, given the `terms` up to there.
fn least_take(terms: &[u64], mut stones: u64) -> u64 {
    loop {
        match terms.binary_search(&stones) {
            Ok(_) | Err(0) => return stones,
            Err(above) => stones -= terms[above - 1],
        }
    }
}

fn main() -> ExitCode {
    judgeio::counted("the number of cases, then `n k` for each", |input| {
        let stones: u64 = input.number("the pile n")?;
        let k: u64 = input.checked("a factor k of at least 1", |k| (k > 0).then_some(k))?;
        let Some(terms) = sequence(k, stones) else {
            return Err(input.fail("so large a factor k and pile need more than 2^24 terms"));
        };
        let answer: String = match least_take(&terms, stones) {
            take if take < stones => take.to_string(),
            _ => "lose".to_owned(),
        };
        Ok(Answer::text(format!("Case {}: {answer}", input.case())))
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
        printed: usize,
    }

    impl Input<'_> {
        /// The next number.
        pub fn number(&mut self, what: &str) -> Result<u64, String> {
            let word = self.peek().and_then(Vec::pop).ok_or_else(|| format!("missing {what}"))?;
            word.parse().map_err(|_| format!("expected {what}, found {word:?}"))
        }

        /// The number of the current case, from 1.
        pub fn case(&self) -> u64 {
            (self.printed + self.answers.len()) as u64 + 1
        }

        /// The next words, unless the input has ended. The answers go out before it waits.
        fn peek(&mut self) -> Option<&mut Vec<String>> {
            while self.words.is_empty() {
                self.printed += self.answers.len();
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
        let mut input =
            Input { stdin: io::stdin().lock(), words: Vec::new(), answers: Vec::new(), printed: 0 };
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

        /// Refuses the input.
        pub fn fail(&mut self, problem: impl ToString) -> String {
            problem.to_string()
        }
    }
}
// Checksum bae846e44c2505f4: once edited, this file is never overwritten.
