// cses1730: Nim Game I
// https://cses.fi/problemset/task/1730, 1000 ms, 524288 KB
// Made by `cargo xtask bundle cses1730 --short`.

//! Nim: take any number of sticks from one heap.

use gamecore::{nim, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then n and n heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps")?;
        let outcome: Outcome = nim::outcome(input.numbers(count, "a heap"));
        Ok(Answer::either(outcome.is_win(), "first", "second"))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod nim {
        //! Nim (尼姆博弈): several piles; a move takes any number from one pile; the last move wins.
        //!
        //! # Theorem (Bouton)
        //! A position is P exactly when the xor `s` of its piles is 0.
        //!
        //! # Proof
        //! A move changes one pile, and so changes `s`: none leads from 0 to 0. If `s ≠ 0`, some pile `p`
        //! has the top bit of `s`. For just those piles `p xor s < p`, and leaving `p xor s` makes the
        //! xor 0. With no stones left the xor is 0.

        use crate::gamecore::Outcome;

        /// The xor of the piles.
        pub fn nim_sum(piles: impl IntoIterator<Item = u64>) -> u64 {
            piles.into_iter().fold(0, |sum, pile| sum ^ pile)
        }

        /// Who wins these piles. One pass, in constant memory.
        pub fn outcome(piles: impl IntoIterator<Item = u64>) -> Outcome {
            Outcome::win_if(nim_sum(piles) != 0)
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
