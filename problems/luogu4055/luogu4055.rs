// luogu4055: 游戏
// https://www.luogu.com.cn/problem/P4055, 1000 ms, 131072 KB
// Made by `cargo xtask bundle luogu4055 --short`.

//! Undirected geography on a grid: which starts lose for the player who steps first?

use gamecore::{geography::Geography, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "`N M`, then N rows of M cells, each `.` or `#`";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let side = |length: u64| (1..=1000).contains(&length).then_some(length as usize);
        let height: usize = input.checked("a height N from 1 to 1000", side)?;
        let width: usize = input.checked("a width M from 1 to 1000", side)?;
        let mut is_open: Vec<bool> = Vec::new();
        for _ in 0..height {
            let row: Vec<u8> = input.row(width, ".#", "a row of M cells, each . or #")?;
            is_open.extend(row.iter().map(|&cell| cell == b'.'));
        }
        let outcomes: Vec<Outcome> = Geography::from_grid(width, &is_open).outcomes();
        let starts: Vec<Answer> = (0..is_open.len())
            .filter(|&cell| is_open[cell] && !outcomes[cell].is_win())
            .map(|cell| Answer::list([cell / width + 1, cell % width + 1]))
            .collect();
        let verdict: Answer = Answer::either(!starts.is_empty(), "WIN", "LOSE");
        Ok(Answer::lines([verdict, Answer::lines(starts)]))
    })
}

// The library code that the solution uses.

#[allow(unused)]
mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod geography {
        //! Undirected geography (二分图博弈): a token stands on a bipartite graph; a move steps along an edge
        //! to a vertex that the token has never been on; the last move wins.
        //!
        //! # Theorem (Fraenkel, Scheinerman, Ullman)
        //! A start is N exactly when every maximum matching covers it.
        //!
        //! # Proof
        //! If all cover it, fix one and always step along it. Being stranded on an uncovered vertex would
        //! show a path that, flipped, gives a maximum matching without the start. If one misses the start,
        //! the second player steps along that one: being stranded would show a path that enlarges it.
        //!
        //! The vertices that some maximum matching misses are those that an alternating path of even length
        //! reaches from an uncovered vertex, so one matching tells them all.
        //!
        //! # Cost
        //! `O(E √V)` for all starts together, by Hopcroft and Karp's method, without recursion.
        use crate::gamecore::Outcome;
        use std::collections::VecDeque;

        /// The game on one graph. A position is the token's vertex, and the vertices that it has left.
        ///
        /// # Panics
        /// On a position whose token is on no vertex of the graph.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Geography {
            neighbours: Vec<Vec<usize>>,
        }

        impl Geography {
            /// The game on a grid whose cells are listed row by row. Steps join open cells that share a side.
            ///
            /// # Panics
            /// If there are cells and `width` is 0.
            pub fn from_grid(width: usize, is_open: &[bool]) -> Geography {
                let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); is_open.len()];
                for cell in (0..is_open.len()).filter(|&cell| is_open[cell]) {
                    let left: Option<usize> = (cell % width > 0).then(|| cell - 1);
                    let earlier = left.into_iter().chain(cell.checked_sub(width));
                    for other in earlier.filter(|&other| is_open[other]) {
                        neighbours[cell].push(other);
                        neighbours[other].push(cell);
                    }
                }
                Geography { neighbours }
            }

            /// For each vertex, who wins when the token starts there. `N` is whoever steps first.
            pub fn outcomes(&self) -> Vec<Outcome> {
                // Every vertex plays both a left and a right part. In a bipartite graph that makes two
                // separate copies, so the sides need not be known, and the left parts cover all vertices.
                let mut left_of: Vec<Option<usize>> = vec![None; self.neighbours.len()];
                let mut uncovered: Vec<usize> = (0..left_of.len()).collect();
                loop {
                    let depths: Vec<Option<usize>> = self.layers(&uncovered, &left_of);
                    let (before, mut tried): (usize, Vec<usize>) =
                        (uncovered.len(), vec![0; depths.len()]);
                    uncovered
                        .retain(|&root| !self.augment(root, &depths, &mut tried, &mut left_of));
                    if uncovered.len() == before {
                        let outcome = |depth: Option<usize>| Outcome::win_if(depth.is_none());
                        return depths.into_iter().map(outcome).collect();
                    }
                }
            }

            /// How many matched edges an alternating path needs from `uncovered` to each left vertex.
            fn layers(&self, uncovered: &[usize], left_of: &[Option<usize>]) -> Vec<Option<usize>> {
                let mut depths: Vec<Option<usize>> = vec![None; left_of.len()];
                let mut queue: VecDeque<(usize, usize)> =
                    uncovered.iter().map(|&root| (root, 0)).collect();
                while let Some((left, depth)) = queue.pop_front() {
                    if depths[left].is_none() {
                        depths[left] = Some(depth);
                        let onward = self.neighbours[left].iter().filter_map(|&to| left_of[to]);
                        queue.extend(onward.map(|next| (next, depth + 1)));
                    }
                }
                depths
            }

            /// Looks down the layers for a path from `root` to an uncovered right vertex, and flips it.
            fn augment(
                &self,
                root: usize,
                depths: &[Option<usize>],
                tried: &mut [usize],
                left_of: &mut [Option<usize>],
            ) -> bool {
                let mut path: Vec<usize> = vec![root];
                while let Some(&left) = path.last() {
                    let Some(&right) = self.neighbours[left].get(tried[left]) else {
                        path.pop();
                        continue;
                    };
                    tried[left] += 1;
                    let Some(next) = left_of[right] else {
                        for left in path {
                            left_of[self.neighbours[left][tried[left] - 1]] = Some(left);
                        }
                        return true;
                    };
                    if depths[next] == Some(path.len()) {
                        path.push(next);
                    }
                }
                false
            }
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

#[allow(unused)]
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

        /// The next token, as typed.
        pub fn word(&mut self, expected: &str) -> Result<String, Stop> {
            let problem = || ["expected ", expected, ", found the end of the input"].concat();
            self.tokens.next().map(String::from).ok_or_else(problem)
        }

        /// A grid's next row: `width` of the characters in `cells`.
        pub fn row(&mut self, width: usize, cells: &str, expected: &str) -> Result<Vec<u8>, Stop> {
            if width == 0 {
                return Ok(Vec::new());
            }
            let row: String = self.word(expected)?;
            if row.len() != width || !row.chars().all(|cell| cells.contains(cell)) {
                return Err(["expected ", expected, ", found ", &row].concat());
            }
            Ok(row.into_bytes())
        }
    }
}
