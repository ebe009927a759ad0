// luogu1290: 欧几里德的游戏
// https://www.luogu.com.cn/problem/P1290, 1000 ms, 131072 KB
// Made by `cargo xtask bundle luogu1290 --short`.

//! Euclid's game: take a multiple of the smaller number from the larger; who makes 0 wins.

use gamecore::{euclid, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then `M N` for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let first: u64 = input.number("the number M")?;
        let second: u64 = input.number("the number N")?;
        let outcome: Outcome = euclid::outcome(first, second);
        Ok(Answer::either(outcome.is_win(), "Stan wins", "Ollie wins"))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod euclid {
        //! Euclid's game (欧几里得的游戏): two numbers; a move takes a positive multiple of the smaller from
        //! the larger; whoever makes a 0 wins.
        //!
        //! # Theorem (Cole, Davie)
        //! Numbers `0 < a ≤ b` are N exactly when `a = b` or `b > aφ`, φ being the golden ratio.
        //!
        //! # Proof
        //! If `a` divides `b`, make a 0. If `a < b < aφ`, the only move leaves `b − a` and `a`, whose ratio
        //! is above φ, since `φ − 1 = 1/φ`. If `b > aφ`, the range from `a/φ` to `aφ` is `a` long, so a
        //! move lands in it, and leaves a ratio below φ. In integers, `b > aφ` says `b(b − a) > a²`.
        //!
        //! # Cost
        //! Constant for the outcome, and that of Euclid's algorithm for the Grundy value.

        use crate::gamecore::Outcome;

        /// Who wins `a` and `b`, in either order. With a 0 the game is over, and the mover has lost.
        pub fn outcome(a: u64, b: u64) -> Outcome {
            let (small, large): (u128, u128) = (a.min(b).into(), a.max(b).into());
            Outcome::win_if(
                small > 0 && (small == large || large * (large - small) > small * small),
            )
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
}
