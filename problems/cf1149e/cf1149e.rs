// cf1149e: Election Promises
// https://codeforces.com/problemset/problem/1149/E, 2000 ms, 262144 KB
// Made by `cargo xtask bundle cf1149e --short`.

//! Nim on an acyclic graph: lower one number, and give its successors any numbers.

use gamecore::{acyclic::Acyclic, election};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "`n m`, then n numbers, then m edges `u v`";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let count: u64 = input.number("the number of vertices n")?;
        let edge_count: u64 = input.number("the number of edges m")?;
        let numbers: Vec<u64> = input.list(count, "a vertex's number")?;
        let from_zero = |vertex: u64| (1..=count).contains(&vertex).then(|| vertex as usize - 1);
        let mut vertex = || input.checked("a vertex from 1 to n", from_zero);
        let mut edges: Vec<(usize, usize)> = Vec::new();
        for _ in 0..edge_count {
            edges.push((vertex()?, vertex()?));
        }
        let graph =
            Acyclic::from_edges(numbers.len(), &edges).map_err(|error| input.fail(error))?;
        Ok(match election::winning_move(&graph, &numbers) {
            Some(after) => Answer::lines([Answer::text("WIN"), Answer::list(after)]),
            None => Answer::text("LOSE"),
        })
    })
}

// The library code that the solution uses.

#[allow(unused)]
mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod acyclic {
        //! A token on a graph without cycles (有向无环图游戏): a move follows an edge; the last move wins.
        //!
        //! Every node has a Grundy value: the mex of its successors' values, found in the reverse of a
        //! topological order. That takes linear time, and no recursion. For a graph that may have cycles,
        //! and so draws, see [`Graph`](crate::graph::Graph).

        use crate::gamecore::{mex, Nimber};
        use std::fmt;

        /// Why edges make no acyclic graph.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum EdgeError {
            /// An edge names this node, which the graph does not have.
            NoSuchNode(usize),
            /// Some edges form a cycle.
            Cycle,
        }

        impl fmt::Display for EdgeError {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    EdgeError::NoSuchNode(node) => write!(f, "there is no node {node}"),
                    EdgeError::Cycle => write!(f, "the edges form a cycle, so play need not end"),
                }
            }
        }

        /// A graph that is known to have no cycle. A position is the node that holds the token.
        ///
        /// # Panics
        /// On a position that is no node of the graph.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Acyclic {
            pub(crate) successors: Vec<Vec<usize>>,
            pub(crate) values: Vec<Nimber>,
        }

        impl Acyclic {
            /// The graph on nodes `0..nodes` with these moves.
            ///
            /// # Errors
            /// See [`EdgeError`].
            pub fn from_edges(nodes: usize, edges: &[(usize, usize)]) -> Result<Self, EdgeError> {
                let mut successors: Vec<Vec<usize>> = vec![Vec::new(); nodes];
                let mut incoming: Vec<usize> = vec![0; nodes];
                for &(from, to) in edges {
                    if from.max(to) >= nodes {
                        return Err(EdgeError::NoSuchNode(from.max(to)));
                    }
                    successors[from].push(to);
                    incoming[to] += 1;
                }
                let mut order: Vec<usize> = (0..nodes).filter(|&at| incoming[at] == 0).collect();
                for done in 0..nodes {
                    for &next in &successors[*order.get(done).ok_or(EdgeError::Cycle)?] {
                        incoming[next] -= 1;
                        order.extend((incoming[next] == 0).then_some(next));
                    }
                }
                let mut values: Vec<Nimber> = vec![Nimber(0); nodes];
                for &node in order.iter().rev() {
                    values[node] = mex(successors[node].iter().map(|&next| values[next]));
                }
                Ok(Acyclic { successors, values })
            }
        }
    }
    pub mod election {
        //! Nim on an acyclic graph (有向无环图上的 Nim), or Election Promises: each node has a number; a move
        //! lowers one node's number, and gives its successors any numbers; the last move wins.
        //!
        //! # Theorem
        //! Call a node's Grundy value, as a token's position, its level. A position is P exactly when the
        //! numbers on each level xor to 0.
        //!
        //! # Proof
        //! No edge joins two nodes of one level, so a move changes just one number on its node's level, and
        //! spoils that xor. From any other position, make a winning Nim move on the highest level whose xor
        //! is not 0. That node has a successor on every lower level, and their numbers mend those levels.
        //!
        //! # Cost
        //! Linear, for the outcome and for [`winning_move`].

        use crate::gamecore::acyclic::Acyclic;
        use std::cmp::Reverse;

        /// The numbers after one winning move, or `None` in a P position. None has more bits than before.
        ///
        /// # Panics
        /// If there is not one number for each node.
        pub fn winning_move(graph: &Acyclic, numbers: &[u64]) -> Option<Vec<u64>> {
            let xors: Vec<u64> = level_xors(graph, numbers);
            let lowers = |&node: &usize| numbers[node] ^ xors[level(graph, node)] < numbers[node];
            let candidates = (0..numbers.len()).filter(lowers);
            let node: usize = candidates.min_by_key(|&node| Reverse(level(graph, node)))?;
            Some(mended(graph, node, numbers.to_vec()))
        }

        fn level(graph: &Acyclic, node: usize) -> usize {
            graph.values[node].0 as usize
        }

        fn level_xors(graph: &Acyclic, numbers: &[u64]) -> Vec<u64> {
            assert_eq!(numbers.len(), graph.values.len(), "one number a node");
            let mut xors: Vec<u64> = vec![0; numbers.len()];
            (0..numbers.len()).for_each(|node| xors[level(graph, node)] ^= numbers[node]);
            xors
        }

        /// Lets `node`, and its first successor on each level, bring that level's xor to 0.
        fn mended(graph: &Acyclic, node: usize, mut numbers: Vec<u64>) -> Vec<u64> {
            let mut xors: Vec<u64> = level_xors(graph, &numbers);
            for &mender in std::iter::once(&node).chain(&graph.successors[node]) {
                numbers[mender] ^= std::mem::take(&mut xors[level(graph, mender)]);
            }
            numbers
        }
    }

    /// A Grundy value (SG 值): the size of the Nim pile that a position can be replaced with.
    ///
    /// By the Sprague-Grundy theorem, a position's value is the [`mex`] of its options' values, and
    /// the value of a sum of games is the xor of its parts' values.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub struct Nimber(pub u64);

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
}

#[allow(unused)]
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

        /// Refuses the input.
        pub fn fail(&mut self, problem: impl Display) -> Stop {
            problem.to_string()
        }
    }
}
