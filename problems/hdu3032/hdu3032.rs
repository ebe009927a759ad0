// hdu3032: Nim or not Nim?
// https://acm.hdu.edu.cn/showproblem.php?pid=3032, 1000 ms, 32768 KB
// Made by `cargo xtask bundle hdu3032 --short`.

//! Lasker's Nim: take from a heap, or split it in two.

use gamecore::{lasker, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then N and N heaps for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let count: u64 = input.number("the number of heaps N")?;
        let outcome: Outcome = lasker::outcome(input.numbers(count, "a heap"));
        Ok(Answer::either(outcome.is_win(), "Alice", "Bob"))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod lasker {
        //! Lasker's Nim (拉斯克尼姆, 取石子或分堆): a move takes any number from one pile, or splits a pile
        //! into two non-empty ones; the last move wins.
        //!
        //! # Theorem (Sprague)
        //! A pile's Grundy value is its size, except that `4k + 3` and `4k + 4` change places.
        //!
        //! # Proof
        //! Taking reaches the values of all smaller piles, so it remains to see which new value a split
        //! adds. The pile `4k + 3` splits into 1 and `4k + 2`, of value `4k + 3`, and so needs `4k + 4`.
        //! Going through the parts' remainders modulo 4 shows that no split has the remainder of the
        //! value claimed for its pile.
        //!
        //! # Cost
        //! Constant for each pile, and for each winning move.
        use crate::gamecore::Outcome;

        /// What a pile's value adds to its size, by the size modulo 4.
        const SHIFTS: [i128; 4] = [-1, 0, 0, 1];

        /// The value of a pile. As it only swaps numbers, it is also the pile of a value.
        fn swapped(pile: u64) -> i128 {
            (i128::from(pile) + SHIFTS[(pile % 4) as usize]).max(0)
        }

        /// Who wins these piles. One pass, in constant memory.
        pub fn outcome(piles: impl IntoIterator<Item = u64>) -> Outcome {
            Outcome::win_if(piles.into_iter().fold(0, |sum, pile| sum ^ swapped(pile)) != 0)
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
