// luogu6487: HRPA
// https://www.luogu.com.cn/problem/P6487, 1000 ms, 131072 KB
// Made by `cargo xtask bundle luogu6487 --short`.

//! Fibonacci Nim: the least first take that wins.

use gamecore::fibonacci_nim::FibonacciNim;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the pile n";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let least_take = |stones: u64| FibonacciNim::classic().least_winning_take(stones);
        let take: u64 = input.checked("a pile n of at least 1", least_take)?;
        Ok(Answer::number(take))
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
            /// The game with the factor 2, for every pile.
            pub fn classic() -> FibonacciNim {
                FibonacciNim::with_factor(2, u64::MAX)
                    .expect("few Fibonacci numbers fit in 64 bits")
            }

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
        /// A number, in decimal.
        pub fn number(value: u64) -> Answer {
            Answer([value.to_string().as_str(), "\n"].concat())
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
