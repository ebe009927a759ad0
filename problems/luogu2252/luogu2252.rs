// luogu2252: Wythoff's Game
// https://www.luogu.com.cn/problem/P2252
// Made by `cargo xtask bundle luogu2252 --short`.

//! Wythoff's game, on one pair of piles.

use gamecore::wythoff;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "`a b`";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let a: u64 = input.number("the first pile")?;
        let b: u64 = input.number("the second pile")?;
        Ok(Answer::either(wythoff::outcome(a, b).is_win(), "1", "0"))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod wythoff {
        //! Wythoff's game (威佐夫博弈): two piles; a move takes any number from one pile, or the same
        //! number from both; the last move wins.
        //!
        //! # Theorem
        //! Piles `a ≤ b` with gap `k = b − a` are P exactly when `a = ⌊kφ⌋`, φ being the golden ratio.
        //!
        //! # Proof
        //! The pairs are `(⌊kφ⌋, ⌊kφ²⌋)`. Since `1/φ + 1/φ² = 1`, Beatty's theorem puts every positive
        //! number in just one pair, and each gap has just one. A move keeps a pile or keeps the gap, so
        //! none joins two pairs. From any other position: if `a`'s partner is below `b`, cut `b` down to
        //! it. Otherwise `a` is the smaller pile of a pair with a wider gap, so this gap's pair lies
        //! below, and taking from both piles reaches it.
        //!
        //! # Without floating point
        //! A 64-bit float for φ goes wrong before the piles reach 10^9. But φ is the positive root of
        //! `x² = x + 1`, so `a ≤ kφ` says `a² ≤ kb`, and `a + 1 > kφ` says `(a + 1)² > k(b + 1)`.
        //! Together they say `0 ≤ kb − a² < 2a + 1 − k`, which fits in 128 bits, and for the piles that
        //! judges ask about in a quicker 64.

        use crate::gamecore::Outcome;

        /// Who wins piles of `a` and `b`, in either order.
        pub fn outcome(a: u64, b: u64) -> Outcome {
            let (small, large) = (a.min(b), a.max(b));
            let gap = large - small;
            // In both widths, a negative excess wraps round to a number that is above the limit too.
            if large < 1 << 31 {
                let excess = (gap * large).wrapping_sub(small * small);
                return Outcome::win_if(excess >= (2 * small + 1).saturating_sub(gap));
            }
            let [small, large, gap] = [small, large, gap].map(u128::from);
            let excess = (gap * large).wrapping_sub(small * small);
            Outcome::win_if(excess >= (2 * small + 1).saturating_sub(gap))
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
}
