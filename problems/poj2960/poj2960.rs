// poj2960: S-Nim
// http://poj.org/problem?id=2960, 1000 ms, 32768 KB
// Made by `cargo xtask bundle poj2960 --short`.

//! Print W or L for each position, which is a sum of heaps of one subtraction game.

// Subtraction games (减法游戏): one heap; a move takes a number from a fixed set; the last wins.
//
// Theorem:
// A heap is P exactly when none of its moves leads to a P heap. Its Grundy value is the least number
// that is not the value of a heap one move away.
//
// Cost:
// A table is filled from the empty heap up, in time `O(heaps × moves)`.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::{num::NonZeroU64, process::ExitCode};

/// The Grundy values of the heaps `0..heaps`.
fn heap_values(moves: &[NonZeroU64], heaps: usize) -> Vec<u64> {
    let moves: Vec<usize> = usable(moves, heaps);
    let mut values: Vec<u64> = Vec::new();
    // For each value, the last heap with a move to it. No value exceeds the number of moves.
    let mut seen_by: Vec<usize> = vec![usize::MAX; moves.len() + 1];
    for heap in 0..heaps {
        for take in moves.iter().take_while(|&&take| take <= heap) {
            seen_by[values[heap - take] as usize] = heap;
        }
        values.push(seen_by.iter().take_while(|&&by| by == heap).count() as u64);
    }
    values
}

/// The moves that some heap below `heaps` allows, ascending.
fn usable(moves: &[NonZeroU64], heaps: usize) -> Vec<usize> {
    let usable = moves.iter().filter(|take| take.get() < heaps as u64);
    let mut moves: Vec<usize> = usable.map(|take| take.get() as usize).collect();
    moves.sort_unstable();
    moves
}

// Sums of games (游戏的和): several positions side by side, and a move is made in one of them.
//
// Theorem (Sprague, Grundy):
// A position's Grundy value (SG 值) is the mex of its options' values: the least number missing
// among them. It is 0 exactly when the position is P. A sum is worth the xor of its parts' values.
//
// Proof:
// A move changes one part's value, and so the xor. Any smaller xor can be reached as in Nim,
// because a part has a move to every value below its own. So the xor is the mex of the options.

/// Whether the player to move wins a sum whose parts have these Grundy `values`.
fn wins(values: impl IntoIterator<Item = u64>) -> bool {
    values.into_iter().fold(0, |xor, value| xor ^ value) != 0
}

const FORMAT: &str = "for each case, k and k moves, then m and m times l and l heaps; 0 ends";

fn main() -> ExitCode {
    judgeio::until_zero(FORMAT, |count, input| {
        let mut moves: Vec<NonZeroU64> = Vec::new();
        for _ in 0..count {
            moves.push(input.checked("a move of at least 1", NonZeroU64::new)?);
        }
        // Every smaller heap gets a place in the table, so there must be a limit.
        let tabulable = |heap: u64| (heap <= 1_000_000).then_some(heap as usize);
        let mut positions: Vec<Vec<usize>> = Vec::new();
        for _ in 0..input.number("the number of positions m")? {
            let heaps = (0..input.number("the number of heaps l")?)
                .map(|_| input.checked("a heap of at most 10^6", tabulable));
            positions.push(heaps.collect::<Result<_, _>>()?);
        }
        let largest: usize = positions.iter().flatten().copied().max().unwrap_or(0);
        let values: Vec<u64> = heap_values(&moves, largest + 1);
        let mut letters = String::new();
        for heaps in positions {
            let is_won: bool = wins(heaps.iter().map(|&heap| values[heap]));
            letters.push(if is_won { 'W' } else { 'L' });
        }
        Ok(Answer::text(letters))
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
// Checksum 03152b6fbdd0a155: once edited, this file is never overwritten.
