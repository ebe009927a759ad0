// cses1098: Nim Game II
// https://cses.fi/problemset/task/1098, 1000 ms, 524288 KB
// Made by `cargo xtask bundle cses1098 --short`.

//! A sum of Bash's games: take 1 to 3 sticks from one heap.

use gamecore::{bash::Bash, Nimber};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps")?;
        let heaps = input.numbers(count, "a heap");
        let value: Nimber = heaps.map(|heap| Bash::new(3).grundy(heap)).sum();
        Ok(Answer::either(value.outcome().is_win(), "first", "second"))
    })
}

// The library code that the solution uses.

#[allow(unused)]
mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    use std::ops::BitXor;

    pub mod bash {
        //! Bash's game (巴什博弈): one pile; a move takes from 1 to `m` stones; the last move wins.
        //!
        //! # Theorem
        //! A pile of `n` is P exactly when `m + 1` divides `n`.
        //!
        //! # Proof
        //! Two multiples of `m + 1` are too far apart for one move to join them. From any other pile,
        //! taking the remainder is legal and leaves a multiple. The empty pile is a multiple, and is P.

        use crate::gamecore::{Nimber, Outcome};

        /// Bash's game with a given limit on a move. A position is the size of the pile.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Bash {
            max_take: u64,
        }

        impl Bash {
            /// The game in which a move takes from 1 to `max_take` stones. With 0 nobody can move.
            pub fn new(max_take: u64) -> Bash {
                Bash { max_take }
            }

            /// Who wins a pile of `stones`.
            pub fn outcome(self, stones: u64) -> Outcome {
                self.grundy(stones).outcome()
            }

            /// The Grundy value of a pile: its remainder, since a move reaches every smaller one.
            pub fn grundy(self, stones: u64) -> Nimber {
                // A round of 2^64 overflows, and is longer than any pile.
                let round: Option<u64> = self.max_take.checked_add(1);
                Nimber(round.map_or(stones, |round| stones % round))
            }
        }
    }

    /// A Grundy value (SG 值): the size of the Nim pile that a position can be replaced with.
    ///
    /// By the Sprague-Grundy theorem, a position's value is the [`mex`] of its options' values, and
    /// the value of a sum of games is the xor of its parts' values.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub struct Nimber(pub u64);

    impl Nimber {
        /// Who wins in normal play: the position is P exactly when its value is 0.
        pub fn outcome(self) -> Outcome {
            Outcome::win_if(self.0 != 0)
        }
    }

    impl BitXor for Nimber {
        type Output = Nimber;

        fn bitxor(self, other: Nimber) -> Nimber {
            Nimber(self.0 ^ other.0)
        }
    }

    /// The value of a sum of games: the xor of the parts' values.
    impl std::iter::Sum for Nimber {
        fn sum<I: Iterator<Item = Nimber>>(parts: I) -> Nimber {
            parts.fold(Nimber(0), BitXor::bitxor)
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

        pub(crate) fn win_if(mover_wins: bool) -> Outcome {
            if mover_wins {
                Outcome::N
            } else {
                Outcome::P
            }
        }
    }
}

#[allow(unused)]
mod judgeio {
    //! Input and output: a small stand-in for judgeio.

    use std::{fmt::Display, io, iter::Peekable, process::ExitCode, str::SplitWhitespace};

    /// What one case prints, with its line breaks.
    #[derive(Clone, Debug)]
    pub struct Answer(pub(crate) String);

    impl Answer {
        /// `yes` if `condition` holds, and `no` otherwise.
        pub fn either(condition: bool, yes: &str, no: &str) -> Answer {
            Answer(String::from(if condition { yes } else { no }) + "\n")
        }
    }

    type Solved = Result<Answer, Stop>;

    /// Runs `solve` on each case of an input that starts with the number of cases.
    pub fn counted(_format: &str, mut solve: impl FnMut(&mut Input) -> Solved) -> ExitCode {
        run(|input| {
            let count: u64 = input.number("the number of cases")?;
            (0..count).try_for_each(|_| solve(input).map(|answer| input.answers.push(answer.0)))
        })
    }

    /// What is wrong with the input.
    pub type Stop = String;

    /// A run of numbers.
    pub type Numbers<'a, 'b> = std::vec::IntoIter<u64>;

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

        /// The next `count` numbers.
        pub fn list(&mut self, count: u64, expected: &str) -> Result<Vec<u64>, Stop> {
            (0..count).map(|_| self.number(expected)).collect()
        }

        /// The same as an iterator. Bad input ends the program.
        pub fn numbers(&mut self, count: u64, expected: &str) -> Numbers<'_, '_> {
            let list: Vec<u64> = self.list(count, expected).unwrap_or_else(|problem| {
                print!("{}", self.answers.concat());
                stop(problem)
            });
            list.into_iter()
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
}
