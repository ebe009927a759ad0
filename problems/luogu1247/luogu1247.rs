// luogu1247: 取火柴游戏
// https://www.luogu.com.cn/problem/P1247, 1000 ms, 131072 KB
// Made by `cargo xtask bundle luogu1247 --short`.

//! Nim: print a winning move, and the piles that it leaves.

use gamecore::nim;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "k, then k piles";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let count: u64 = input.number("the number of piles k")?;
        let piles: Vec<u64> = input.list(count, "a pile")?;
        let Some(best) = nim::winning_moves(&piles).next() else {
            return Ok(Answer::text("lose"));
        };
        let take: u64 = piles[best.pile] - best.leave;
        let the_move: Answer = Answer::list([take, best.pile as u64 + 1]);
        Ok(Answer::lines([the_move, Answer::list(best.apply(&piles))]))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    use std::ops::BitXor;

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

        use crate::gamecore::{sum, Nimber};

        /// A move that makes one pile smaller.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct Move {
            /// The index of the pile, from 0.
            pub pile: usize,
            /// How many stones stay in it.
            pub leave: u64,
        }

        impl Move {
            /// The piles after this move.
            ///
            /// # Panics
            /// If `piles` has no such pile.
            pub fn apply(self, piles: &[u64]) -> Vec<u64> {
                let mut after = piles.to_vec();
                after[self.pile] = self.leave;
                after
            }
        }

        /// The winning moves, at most one for each pile.
        pub fn winning_moves(piles: &[u64]) -> impl Iterator<Item = Move> + '_ {
            moves_to(piles, Nimber(0))
        }

        /// The moves to the Grundy value `target`, at most one for each pile.
        pub fn moves_to(piles: &[u64], target: Nimber) -> impl Iterator<Item = Move> + '_ {
            let in_pile = move |pile: usize, Nimber(leave)| (leave < piles[pile]).then_some(leave);
            let moves = sum::moves_to(piles.iter().copied().map(Nimber), target, in_pile);
            moves.map(|(pile, leave)| Move { pile, leave })
        }
    }
    pub mod sum {
        //! Sums of games (游戏的和): several positions side by side, and a move is made in one of them.
        //!
        //! # Theorem (Sprague, Grundy)
        //! The Grundy value of a sum is the xor of its parts' values.
        //!
        //! # Proof
        //! A move changes one part's value, and so the xor. Any smaller xor can be reached as in Nim,
        //! because a part has a move to every value below its own. So the xor is the mex of the options.
        //!
        //! # Cost
        //! That of the parts, added up.

        use crate::gamecore::Nimber;

        /// The moves that take a sum to the value `target`, each with its part's index. They win if it is 0.
        ///
        /// `values` are those of the parts, and `in_part(index, value)` lists one part's moves to a value.
        pub fn moves_to<M: IntoIterator>(
            values: impl Iterator<Item = Nimber> + Clone,
            target: Nimber,
            mut in_part: impl FnMut(usize, Nimber) -> M,
        ) -> impl Iterator<Item = (usize, M::Item)> {
            let change: Nimber = values.clone().sum::<Nimber>() ^ target;
            // No move keeps a value, so there is no need to look for one.
            let parts = values.enumerate().take_while(move |_| change != Nimber(0));
            parts.flat_map(move |(index, value)| {
                let moves = in_part(index, value ^ change).into_iter();
                moves.map(move |step| (index, step))
            })
        }
    }

    /// A Grundy value (SG 值): the size of the Nim pile that a position can be replaced with.
    ///
    /// By the Sprague-Grundy theorem, a position's value is the [`mex`] of its options' values, and
    /// the value of a sum of games is the xor of its parts' values.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub struct Nimber(pub u64);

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

        /// One line of items, with spaces between.
        pub fn list(items: impl IntoIterator<Item = impl Display>) -> Answer {
            let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
            Answer(items.join(" ") + "\n")
        }

        /// Several lines.
        pub fn lines(lines: impl IntoIterator<Item = Answer>) -> Answer {
            Answer(lines.into_iter().map(|line| line.0).collect())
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
