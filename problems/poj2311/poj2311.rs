// poj2311: Cutting Game
// http://poj.org/problem?id=2311, 1000 ms, 65536 KB
// Made by `cargo xtask bundle poj2311 --short`.

//! Cutting paper: a move splits a sheet into two, whose Grundy values are xored.

use gamecore::{dense, Nimber};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "`W H` for each case, up to the end of the input";
const LONGEST: usize = 200;

/// A number for each sheet, such that a cut leads to smaller numbers.
fn sheet(width: usize, height: usize) -> usize {
    (LONGEST + 1) * width + height
}

fn main() -> ExitCode {
    // Who leaves a side of 1 loses at once, so only the other cuts count as moves.
    let values: Vec<Nimber> = dense::split_values(sheet(LONGEST, LONGEST) + 1, |number| {
        let (w, h): (usize, usize) = (number / (LONGEST + 1), number % (LONGEST + 1));
        let down = (2..w / 2 + 1).map(move |cut| [sheet(cut, h), sheet(w - cut, h)]);
        down.chain((2..h / 2 + 1).map(move |cut| [sheet(w, cut), sheet(w, h - cut)]))
    });
    judgeio::until_end(FORMAT, |input| {
        let side = |length: u64| {
            (2..=LONGEST as u64)
                .contains(&length)
                .then_some(length as usize)
        };
        let width: usize = input.checked("a width from 2 to 200", side)?;
        let height: usize = input.checked("a height from 2 to 200", side)?;
        let value: Nimber = values[sheet(width, height)];
        Ok(Answer::either(value.outcome().is_win(), "WIN", "LOSE"))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod dense {
        //! The array loop (打表), for positions that can be numbered: a pile, a grid's cells, bit masks.
        //!
        //! Number the positions so that every move leads to a smaller number. One pass upwards then meets
        //! each position after its options, with no hashing and no stack.
        //!
        //! # Cost
        //! Time is linear in the moves of all positions, and memory in the positions.

        use crate::gamecore::Nimber;

        const NOT_SMALLER: &str = "a move must lead to a position with a smaller number";

        /// The Grundy values of the positions `0..count`, given the parts that each move leaves.
        ///
        /// # Panics
        /// If a part is not smaller than its position, or a value is past 32 bits.
        pub fn split_values<I>(count: usize, mut moves: impl FnMut(usize) -> I) -> Vec<Nimber>
        where
            I: IntoIterator,
            I::Item: IntoIterator<Item = usize>,
        {
            // Narrow values keep more of the table in the cache.
            let mut values: Vec<u32> = Vec::with_capacity(count);
            // For each value, the last position with a move to it. A power of two of them hold any xor.
            let mut seen_by: Vec<usize> = vec![usize::MAX];
            for position in 0..count {
                let (known, seen): (&[u32], &mut [usize]) = (&values, &mut seen_by);
                let xor = |sum: u32, part: usize| sum ^ known.get(part).expect(NOT_SMALLER);
                let mark =
                    |parts: I::Item| seen[parts.into_iter().fold(0, xor) as usize] = position;
                moves(position).into_iter().for_each(mark);
                let mex: usize = seen_by.iter().take_while(|&&by| by == position).count();
                if mex == seen_by.len() {
                    assert!(mex <= u32::MAX as usize, "a Grundy value is past 32 bits");
                    seen_by.resize(2 * mex, usize::MAX);
                }
                values.push(mex as u32);
            }
            values.iter().map(|&value| Nimber(value.into())).collect()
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

    /// Runs `solve` on each case up to the end of the input.
    pub fn until_end(_format: &str, mut solve: impl FnMut(&mut Input) -> Solved) -> ExitCode {
        run(|input| {
            while input.tokens.peek().is_some() {
                let answer: Answer = solve(input)?;
                input.answers.push(answer.0);
            }
            Ok(())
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
