// agc017_d: Game on Tree
// https://atcoder.jp/contests/agc017/tasks/agc017_d, 2000 ms, 262144 KB
// Made by `cargo xtask bundle agc017_d --short`.

//! Green Hackenbush on a tree: cut an edge, and what it held to the root falls off.

use gamecore::{hackenbush, tree::Tree, Outcome};
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "N, then N - 1 edges `x y`";

fn main() -> ExitCode {
    judgeio::single(FORMAT, |input| {
        let count: u64 = input.checked("a number of vertices N of at least 1", |n| {
            (n > 0).then_some(n)
        })?;
        let from_zero = |vertex: u64| (1..=count).contains(&vertex).then(|| vertex as usize - 1);
        let mut vertex = || input.checked("a vertex from 1 to N", from_zero);
        let mut edges: Vec<(usize, usize)> = Vec::new();
        for _ in 1..count {
            edges.push((vertex()?, vertex()?));
        }
        let tree = Tree::from_edges(edges.len() + 1, &edges).map_err(|error| input.fail(error))?;
        let outcome: Outcome = hackenbush::tree_grundy(&tree).outcome();
        Ok(Answer::either(outcome.is_win(), "Alice", "Bob"))
    })
}

// The library code that the solution uses.

mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    pub mod hackenbush {
        //! Green Hackenbush (删边游戏): a graph stands on the ground, vertex 0; a move cuts an edge, and all
        //! that is no longer joined to the ground falls; the last move wins.
        //!
        //! # Theorem
        //! In a tree, a vertex's value is the xor, over its children, of the child's value plus 1 (the
        //! colon principle). In any graph, the vertices of a cycle can be fused into one, which turns its
        //! edges into loops, each worth 1 (the fusion principle).
        //!
        //! # Proof
        //! Branches at one vertex are a sum of games. On top of one more edge, a game of value `g` has the
        //! option 0, by cutting that edge, and by induction its old options each raised by 1: so it has
        //! the value `g + 1`. For fusion, in outline: a smallest graph that it changes has no two vertices
        //! joined by three separate paths, and so comes down to one cycle through the ground, carrying
        //! stalks. Cutting an edge of the cycle leaves two trees, and the parity of their values shows
        //! that the cycle is worth what its loops are. *Winning Ways*, chapter 7, has the whole argument.
        //!
        //! # Cost
        //! A value takes linear time, and no recursion. Listing options takes that for each edge.
        use crate::gamecore::tree::Tree;
        use crate::gamecore::Nimber;

        /// The Grundy value of a tree whose root is the ground.
        pub fn tree_grundy(tree: &Tree) -> Nimber {
            let mut values: Vec<u64> = vec![0; tree.upwards().len() + 1];
            for &(child, parent) in tree.upwards() {
                values[parent] ^= values[child] + 1;
            }
            Nimber(values[0])
        }
    }
    pub mod tree {
        //! A rooted tree, checked as it is built from a list of edges.
        //!
        //! Leaves are peeled off one by one. Each vertex keeps only its degree and the xor of its
        //! neighbours, which for a leaf is its parent. That takes linear time, and no recursion.

        use std::fmt;

        /// Why edges are no tree.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum TreeError {
            /// An edge names this vertex, which the tree does not have.
            NoSuchVertex(usize),
            /// There is not exactly one edge fewer than there are vertices.
            EdgeCount,
            /// Some edges form a cycle, so some vertex is not joined to the root.
            Cycle,
        }

        impl fmt::Display for TreeError {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self {
                    TreeError::NoSuchVertex(vertex) => write!(f, "there is no vertex {vertex}"),
                    TreeError::EdgeCount => {
                        write!(f, "a tree has one edge fewer than it has vertices")
                    }
                    TreeError::Cycle => {
                        write!(f, "the edges are no tree: some of them form a cycle")
                    }
                }
            }
        }

        /// A tree whose root is vertex 0.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Tree {
            upwards: Vec<(usize, usize)>,
        }

        impl Tree {
            /// The tree on vertices `0..vertices` with these edges, each written in either direction.
            ///
            /// # Errors
            /// See [`TreeError`].
            pub fn from_edges(
                vertices: usize,
                edges: &[(usize, usize)],
            ) -> Result<Tree, TreeError> {
                if edges.len() + 1 != vertices {
                    return Err(TreeError::EdgeCount);
                }
                let mut degrees: Vec<usize> = vec![0; vertices];
                let mut neighbours: Vec<usize> = vec![0; vertices];
                for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
                    *degrees.get_mut(from).ok_or(TreeError::NoSuchVertex(from))? += 1;
                    neighbours[from] ^= to;
                }
                let mut upwards: Vec<(usize, usize)> = Vec::with_capacity(edges.len());
                for mut leaf in 1..vertices {
                    while leaf != 0 && degrees[leaf] == 1 {
                        let parent: usize = neighbours[leaf];
                        upwards.push((leaf, parent));
                        degrees[leaf] = 0;
                        degrees[parent] -= 1;
                        neighbours[parent] ^= leaf;
                        leaf = parent;
                    }
                }
                let is_all_peeled: bool = upwards.len() == edges.len();
                is_all_peeled
                    .then_some(Tree { upwards })
                    .ok_or(TreeError::Cycle)
            }

            /// Each edge as a child and its parent, after all the edges of that child's subtree.
            pub fn upwards(&self) -> &[(usize, usize)] {
                &self.upwards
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
