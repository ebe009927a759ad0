// poj3922: A simple stone game
// http://poj.org/problem?id=3922, 1000 ms, 65536 KB
// Made by `cargo xtask bundle poj3922 --short`.

//! Take at most k times the last take: the least first take that wins, short of the whole pile.

use gamecore::fibonacci_nim::FibonacciNim;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then `n k` for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let stones: u64 = input.number("the pile n")?;
        let factor: u64 = input.number("the factor k")?;
        let game = FibonacciNim::with_factor(factor, stones).map_err(|error| input.fail(error))?;
        let take: Option<u64> = game.least_winning_take(stones).filter(|&it| it < stones);
        let answer: String = take.map_or("lose".to_owned(), |take| take.to_string());
        Ok(Answer::text(format!("Case {}: {answer}", input.case())))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod fibonacci_nim {
        //! Fibonacci Nim (斐波那契博弈) and its generalisation (k 倍动态减法游戏): one pile; a move takes at
        //! most `k` times what the last move took; the last move wins. In the classic game `k` is 2.
        //!
        //! # Theorem (Whinihan, Schwenk)
        //! Start a sequence at 1, and get each term by adding to the last one, `a`, the least term that
        //! is at least `a / k`. For `k = 2` these are the Fibonacci numbers. Write the pile as a sum of
        //! terms, always choosing the largest that fits. The least winning take is the smallest of them.
        //!
        //! # Proof
        //! In such a sum each term is more than `k` times the next, and no other sum of terms is so spaced.
        //! So after the smallest term is taken, the opponent cannot take the next. A smaller take `t` leaves
        //! a smallest term of at most `kt`, or else the sums for `t` and for the rest would join into a
        //! second spaced sum for the pile. The opponent takes that term, and wins by induction.
        //!
        //! # Cost
        //! The terms up to `n` number 92 at most for `k = 2`, and at most about `k ln n` in general. That
        //! is the time and memory to set up a game. A pile then costs a binary search for each of its terms.
        use std::fmt;

        /// So many terms take 128 MB.
        const MOST_TERMS: usize = 1 << 24;

        /// Why a game cannot be set up.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum FactorError {
            /// The factor is 0.
            Zero,
            /// The piles need more than 2^24 terms. A factor of up to 400,000 never does.
            TooManyTerms,
        }

        impl fmt::Display for FactorError {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    FactorError::Zero => "the factor k must be at least 1",
                    FactorError::TooManyTerms => {
                        "so large a factor k and pile need more than 2^24 terms"
                    }
                })
            }
        }

        /// The game with a given factor. A position is the pile, and the most that the mover may take.
        ///
        /// # Panics
        /// Its answers panic on a pile past the largest that it was set up for.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct FibonacciNim {
            factor: u64,
            largest_pile: u64,
            sequence: Vec<u64>,
        }

        impl FibonacciNim {
            /// The game in which a move takes at most `factor` times the last, for piles to `largest_pile`.
            ///
            /// # Errors
            /// See [`FactorError`].
            pub fn with_factor(
                factor: u64,
                largest_pile: u64,
            ) -> Result<FibonacciNim, FactorError> {
                if factor == 0 {
                    return Err(FactorError::Zero);
                }
                let mut sequence: Vec<u64> = vec![1];
                let (mut last, mut step): (u64, usize) = (1, 0);
                while sequence.len() <= MOST_TERMS {
                    while sequence[step].saturating_mul(factor) < last {
                        step += 1;
                    }
                    if sequence[step] > largest_pile.saturating_sub(last) {
                        return Ok(FibonacciNim {
                            factor,
                            largest_pile,
                            sequence,
                        });
                    }
                    last += sequence[step];
                    sequence.push(last);
                }
                Err(FactorError::TooManyTerms)
            }

            /// The terms that add up to `stones`, largest first: Zeckendorf's sum in the classic game.
            pub fn terms(&self, mut stones: u64) -> impl Iterator<Item = u64> + '_ {
                assert!(
                    stones <= self.largest_pile,
                    "the game was set up for smaller piles"
                );
                std::iter::from_fn(move || {
                    let fitting: usize = self.sequence.partition_point(|&term| term <= stones);
                    let term: u64 = *self.sequence[..fitting].last()?;
                    stones -= term;
                    Some(term)
                })
            }

            /// The least take that wins `stones`, which may be all of them; `None` for an empty pile.
            pub fn least_winning_take(&self, stones: u64) -> Option<u64> {
                self.terms(stones).last()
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
        /// Any text.
        pub fn text(text: impl Into<String>) -> Answer {
            Answer(text.into() + "\n")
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

    impl Input<'_> {
        /// Refuses the input.
        pub fn fail(&mut self, problem: impl Display) -> Stop {
            problem.to_string()
        }

        /// The number of the current case, from 1.
        pub fn case(&self) -> u64 {
            self.answers.len() as u64 + 1
        }
    }
}
