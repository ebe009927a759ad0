// cses2207: Grundy's Game
// https://cses.fi/problemset/task/2207, 1000 ms, 524288 KB
// Made by `cargo xtask bundle cses2207 --short`.

//! Grundy's game: split a heap into two unequal heaps.

use gamecore::{grundys_game::KnownOutcomes, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then a heap for each";
const HEAP: &str = "a heap of at most 10^6 (past that, only a conjecture)";

fn main() -> ExitCode {
    let known: KnownOutcomes = KnownOutcomes::compute();
    judgeio::counted(FORMAT, |input| {
        let outcome: Outcome = input.checked(HEAP, |heap| known.outcome(heap))?;
        Ok(Answer::either(outcome.is_win(), "first", "second"))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    use std::ops::BitXor;

    pub mod grundys_game {
        //! Grundy's game (格兰迪游戏, 分堆游戏): a move splits a heap into two unequal, non-empty heaps;
        //! the last move wins.
        //!
        //! No formula or period is known. The 42 known losing heaps end at 1222 (OEIS A036685), and that
        //! there are no more is a conjecture. A slow test computes every value up to 10^6, so
        //! [`KnownOutcomes`] answers that far, and no further. For values, use
        //! [`HeapGame::grundys_game`](crate::heap::HeapGame::grundys_game).

        use crate::gamecore::{mex, Nimber, Outcome};

        const LAST_KNOWN_LOSS: usize = 1222;
        const CHECKED_UP_TO: u64 = 1_000_000;

        /// The outcome of each single heap up to 10^6.
        #[derive(Clone, Debug)]
        pub struct KnownOutcomes {
            values: Vec<Nimber>,
        }

        impl KnownOutcomes {
            /// Computes the values up to the last known losing heap: about 370,000 splits.
            pub fn compute() -> KnownOutcomes {
                let mut values: Vec<Nimber> = Vec::new();
                for heap in 0..=LAST_KNOWN_LOSS {
                    let smaller_parts = 1..heap.div_ceil(2);
                    let splits = smaller_parts.map(|part| values[part] ^ values[heap - part]);
                    values.push(mex(splits));
                }
                KnownOutcomes { values }
            }

            /// Who wins one heap, or `None` past 10^6.
            pub fn outcome(&self, heap: u64) -> Option<Outcome> {
                if heap <= LAST_KNOWN_LOSS as u64 {
                    return Some(self.values[heap as usize].outcome());
                }
                (heap <= CHECKED_UP_TO).then_some(Outcome::N)
            }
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

    /// The **m**inimum **ex**cluded value: the least one that is not among `values`. Linear time.
    pub fn mex(values: impl IntoIterator<Item = Nimber>) -> Nimber {
        mex_of(&values.into_iter().collect::<Vec<Nimber>>())
    }

    pub(crate) fn mex_of(values: &[Nimber]) -> Nimber {
        // The answer is at most the number of values, so larger ones cannot matter.
        let mut seen = vec![false; values.len()];
        for value in values.iter().filter(|value| value.0 < values.len() as u64) {
            seen[value.0 as usize] = true;
        }
        Nimber(seen.iter().take_while(|&&seen| seen).count() as u64)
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
