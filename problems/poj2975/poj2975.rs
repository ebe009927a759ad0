// poj2975: Nim
// http://poj.org/problem?id=2975, 1000 ms, 65536 KB
// Made by `cargo xtask bundle poj2975 --short`.

//! Nim: how many first moves win?

use gamecore::nim;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "for each case, the number of piles and their sizes; 0 ends";

fn main() -> ExitCode {
    judgeio::until_zero(FORMAT, |count, input| {
        let piles: Vec<u64> = input.list(count, "a pile")?;
        Ok(Answer::number(nim::count_winning_moves(&piles)))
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

        /// The xor of the piles.
        pub fn nim_sum(piles: impl IntoIterator<Item = u64>) -> u64 {
            piles.into_iter().fold(0, |sum, pile| sum ^ pile)
        }

        /// How many winning moves there are: as many as piles that have the top bit of the xor.
        pub fn count_winning_moves(piles: &[u64]) -> u64 {
            match nim_sum(piles.iter().copied()).checked_ilog2() {
                Some(top_bit) => piles.iter().map(|pile| pile >> top_bit & 1).sum(),
                None => 0,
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
        /// A number, in decimal.
        pub fn number(value: u64) -> Answer {
            Answer([value.to_string().as_str(), "\n"].concat())
        }
    }

    type Solved = Result<Answer, Stop>;

    /// Runs `solve` on each case, given its first number, until that is 0 or the input ends.
    pub fn until_zero(_format: &str, mut solve: impl FnMut(u64, &mut Input) -> Solved) -> ExitCode {
        run(|input| {
            while input.tokens.peek().is_some() {
                let answer: Answer = match input.number("a case or the final 0")? {
                    0 => break,
                    first => solve(first, input)?,
                };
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

        /// The next `count` numbers.
        pub fn list(&mut self, count: u64, expected: &str) -> Result<Vec<u64>, Stop> {
            (0..count).map(|_| self.number(expected)).collect()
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
