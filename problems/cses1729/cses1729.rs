// cses1729: Stick Game
// https://cses.fi/problemset/task/1729, 1000 ms, 524288 KB
// Made by `cargo xtask bundle cses1729 --short`.

//! A subtraction game: who wins each heap from 1 to n?

use gamecore::{subtraction, Outcome};
use judgeio::Answer;
use std::num::NonZeroU64;
use std::process::ExitCode;

const FORMAT: &str = "`n k`, then the k moves";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        // The answer has a letter for each heap, so it needs a limit.
        let printable = |n: u64| (n <= 100_000_000).then_some(n as usize);
        let last: usize = input.checked("a heap size n of at most 10^8", printable)?;
        let count: u64 = input.number("the number of moves k")?;
        let moves: Vec<NonZeroU64> = (0..count)
            .map(|_| input.checked("a move of at least 1", NonZeroU64::new))
            .collect::<Result<_, _>>()?;
        let outcomes: Vec<Outcome> = subtraction::outcomes(&moves, last + 1);
        let letter = |outcome: &Outcome| if outcome.is_win() { 'W' } else { 'L' };
        let line: String = outcomes[1..].iter().map(letter).collect();
        Ok(Answer::text(line))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod subtraction {
        //! Subtraction games (减法游戏): one heap; a move takes a number from a fixed set; the last wins.
        //!
        //! This module tabulates small heaps. For periods, and so for every heap, and for the game in the
        //! common shape, see [`HeapGame::subtraction`](crate::heap::HeapGame::subtraction).
        //!
        //! # Method
        //! Go up through the heaps. One that no smaller P heap has marked is P, and marks as N every heap
        //! with a move to it. Only P heaps cost anything. A sum of heaps needs Grundy values instead, and
        //! those take a mex over every move.

        use crate::gamecore::Outcome;
        use std::num::NonZeroU64;

        /// The moves that some heap below `heaps` allows, ascending.
        fn usable(moves: &[NonZeroU64], heaps: usize) -> Vec<usize> {
            let usable = moves.iter().filter(|take| take.get() < heaps as u64);
            let mut moves: Vec<usize> = usable.map(|take| take.get() as usize).collect();
            moves.sort_unstable();
            moves
        }

        /// The outcomes of the heaps `0..heaps`, in time `O(heaps × moves)` and a byte for each.
        pub fn outcomes(moves: &[NonZeroU64], heaps: usize) -> Vec<Outcome> {
            let moves: Vec<usize> = usable(moves, heaps);
            let mut outcomes = vec![Outcome::P; heaps];
            for heap in 0..heaps {
                let onward = &mut outcomes[heap..];
                if onward[0] == Outcome::P {
                    for &take in &moves {
                        let Some(above) = onward.get_mut(take) else {
                            break;
                        };
                        *above = Outcome::N;
                    }
                }
            }
            outcomes
        }
    }

    /// Who wins a position when both sides play perfectly.
    ///
    /// A position is `N` when some move leads to a `P` position, and `P` when none does.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Outcome {
        /// The **p**revious player wins: whoever moves now loses (必败态).
        P,
        /// The **n**ext player, who moves now, wins (必胜态).
        N,
    }

    impl Outcome {
        /// Whether the player about to move wins.
        pub fn is_win(self) -> bool {
            self == Outcome::N
        }
    }
}

mod judgeio {
    //! Input and output: a small stand-in for judgeio.

    use std::{fmt::Display, io, iter::Peekable, process::ExitCode, str::SplitWhitespace};

    /// What one case prints, with its line breaks.
    #[derive(Clone, Debug)]
    pub struct Answer(pub(crate) String);

    impl Answer {
        /// Any text.
        pub fn text(text: impl Into<String>) -> Answer {
            Answer(text.into() + "\n")
        }
    }

    type Solved = Result<Answer, Stop>;

    /// Runs `solve` on an input that is one case.
    pub fn single(_format: &str, solve: impl FnOnce(&mut Input) -> Solved) -> ExitCode {
        run(|input| solve(input).map(|answer| input.answers.push(answer.0)))
    }

    /// What is wrong with the input.
    pub type Stop = String;

    /// The rest of the input, and the answers so far.
    pub struct Input<'a> {
        pub(crate) tokens: Peekable<SplitWhitespace<'a>>,
        pub(crate) answers: Vec<String>,
    }

    impl Input<'_> {
        /// The next number.
        pub fn number(&mut self, expected: &str) -> Result<u64, Stop> {
            let token: &str = self.tokens.next().unwrap_or("the end of the input");
            let problem = |_| format!("expected {expected}, found {token:.40}");
            token.parse().map_err(problem)
        }
    }

    /// Reads the whole input, lets `cases` answer it, and prints the answers.
    pub(crate) fn run(cases: impl FnOnce(&mut Input) -> Result<(), Stop>) -> ExitCode {
        let text = io::read_to_string(io::stdin()).unwrap_or_else(|error| stop(error));
        // Some editors mark the start and the end of a file with these.
        let text = text.trim_matches(['\u{feff}', '\x1a', '\r', '\n']);
        let (tokens, answers) = (text.split_whitespace().peekable(), Vec::new());
        let mut input = Input { tokens, answers };
        let is_empty: bool = input.tokens.peek().is_none();
        let ending = if is_empty { Ok(()) } else { cases(&mut input) };
        print!("{}", input.answers.concat());
        ending.map_or_else(|problem| stop(problem), |()| ExitCode::SUCCESS)
    }

    fn stop(problem: impl Display) -> ! {
        eprintln!("error: {problem}");
        std::process::exit(1)
    }

    impl Input<'_> {
        /// What `check` makes of the next number.
        pub fn checked<T>(
            &mut self,
            expected: &str,
            check: impl FnOnce(u64) -> Option<T>,
        ) -> Result<T, Stop> {
            let number: u64 = self.number(expected)?;
            check(number).ok_or_else(|| format!("expected {expected}, found {number}"))
        }
    }
}
