// poj2484: A Funny Game
// http://poj.org/problem?id=2484, 1000 ms, 65536 KB
// Made by `cargo xtask bundle poj2484 --short`.

//! Circular Kayles: take one coin, or two that touch, from a ring.

use gamecore::{circular_kayles, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of coins for each case; 0 ends";

fn main() -> ExitCode {
    judgeio::until_zero(FORMAT, |coins, _| {
        let outcome: Outcome = circular_kayles::outcome(coins);
        Ok(Answer::either(outcome.is_win(), "Alice", "Bob"))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod circular_kayles {
        //! Circular Kayles (环形取硬币, 对称博弈): coins in a ring; a move takes one coin or two that touch;
        //! gaps stay; the last move wins.
        //!
        //! # Theorem
        //! A whole ring is N with one or two coins, and otherwise P.
        //!
        //! # Proof
        //! One or two coins can be taken at once. In a larger ring the first move leaves one row. The
        //! second player takes its middle coin, or middle two, which leaves two equal rows that do not
        //! touch. From then on every move has a mirror image in the other row, so the second player
        //! always has a reply. [`Mirror`] plays this way.
        use crate::gamecore::Outcome;

        /// Who wins a whole ring of `coins`.
        pub fn outcome(coins: u64) -> Outcome {
            Outcome::win_if(matches!(coins, 1 | 2))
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
