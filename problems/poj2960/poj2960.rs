// poj2960: S-Nim
// http://poj.org/problem?id=2960, 1000 ms, 32768 KB
// Made by `cargo xtask bundle poj2960 --short`.

//! A sum of subtraction games: the xor of the heaps' Grundy values decides.

use gamecore::{subtraction, Nimber};
use judgeio::Answer;
use std::num::NonZeroU64;
use std::process::ExitCode;

const FORMAT: &str =
    "for each case, k and k moves, then m and m positions, each l and l heaps; 0 ends";

fn main() -> ExitCode {
    judgeio::until_zero(FORMAT, |count, input| {
        let moves: Vec<NonZeroU64> = (0..count)
            .map(|_| input.checked("a move of at least 1", NonZeroU64::new))
            .collect::<Result<_, _>>()?;
        // Every smaller heap gets a place in the table, so there must be a limit.
        let tabulable = |heap: u64| (heap <= 1_000_000).then_some(heap as usize);
        let mut positions: Vec<Vec<usize>> = Vec::new();
        for _ in 0..input.number("the number of positions m")? {
            let heaps = (0..input.number("the number of heaps l")?)
                .map(|_| input.checked("a heap of at most 10^6", tabulable));
            positions.push(heaps.collect::<Result<_, _>>()?);
        }
        let largest: usize = positions.iter().flatten().copied().max().unwrap_or(0);
        let values: Vec<Nimber> = subtraction::grundy_values(&moves, largest + 1);
        let letter = |heaps: &Vec<usize>| {
            let sum: Nimber = heaps.iter().map(|&heap| values[heap]).sum();
            if sum.outcome().is_win() {
                'W'
            } else {
                'L'
            }
        };
        Ok(Answer::text(
            positions.iter().map(letter).collect::<String>(),
        ))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    use std::ops::BitXor;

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

        /// The Grundy values of the positions `0..count`, given each one's options.
        ///
        /// # Panics
        /// If an option is not smaller than its position.
        pub fn grundy_values<I>(count: usize, mut moves: impl FnMut(usize) -> I) -> Vec<Nimber>
        where
            I: IntoIterator<Item = usize>,
        {
            split_values(count, |at| moves(at).into_iter().map(|option| [option]))
        }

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
    pub mod subtraction {
        //! Subtraction games (减法游戏): one heap; a move takes a number from a fixed set; the last wins.
        //!
        //! This module tabulates small heaps. For periods, and so for every heap, and for the game in the
        //! common shape, see [`HeapGame::subtraction`](crate::heap::HeapGame::subtraction).
        //!
        //! # Method
        //! Go up through the heaps. One that no smaller P heap has marked is P, and marks as N every heap
        //! with a move to it. Only P heaps cost anything. A sum of heaps needs Grundy values instead, and
        //! those take a mex over every move.

        use crate::gamecore::{dense, Nimber};
        use std::num::NonZeroU64;

        /// The Grundy values of the heaps `0..heaps`, in time `O(heaps × moves)`.
        pub fn grundy_values(moves: &[NonZeroU64], heaps: usize) -> Vec<Nimber> {
            let moves: Vec<usize> = usable(moves, heaps);
            dense::grundy_values(heaps, |heap| {
                let legal: &[usize] = &moves[..moves.partition_point(|&take| take <= heap)];
                legal.iter().map(move |take| heap - take)
            })
        }

        /// The moves that some heap below `heaps` allows, ascending.
        fn usable(moves: &[NonZeroU64], heaps: usize) -> Vec<usize> {
            let usable = moves.iter().filter(|take| take.get() < heaps as u64);
            let mut moves: Vec<usize> = usable.map(|take| take.get() as usize).collect();
            moves.sort_unstable();
            moves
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
        /// Any text.
        pub fn text(text: impl Into<String>) -> Answer {
            Answer(text.into() + "\n")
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
