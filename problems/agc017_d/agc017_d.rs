// agc017_d: Game on Tree
// https://atcoder.jp/contests/agc017/tasks/agc017_d, 2000 ms, 262144 KB
// Made by `cargo xtask bundle agc017_d --short`.

//! Does Alice, who starts, or Bob win a tree whose vertex 1 is the ground?

// Green Hackenbush (删边游戏): a graph stands on the ground, vertex 0; a move cuts an edge, and all
// that is no longer joined to the ground falls; the last move wins.
//
// Theorem:
// In a tree, a vertex's Grundy value is the xor, over its children, of the child's value plus 1 (the
// colon principle). The tree is P exactly when the value of its root is 0.
//
// Proof:
// Branches at one vertex are a sum of games. On top of one more edge, a game of value `g` has the
// option 0, by cutting that edge, and by induction its old options each raised by 1: so it has
// the value `g + 1`.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::process::ExitCode;

/// The Grundy value of a tree, given each child and its parent, from the leaves `upwards`.
fn root_value(upwards: &[(usize, usize)]) -> u64 {
    let mut values: Vec<u64> = vec![0; upwards.len() + 1];
    for &(child, parent) in upwards {
        values[parent] ^= values[child] + 1;
    }
    values[0]
}

// A rooted tree from a list of edges, in linear time and without recursion.
//
// Leaves are peeled off one by one. Each vertex keeps only its degree and the xor of its
// neighbours, which for a leaf is its parent.

/// Each edge as a child and its parent, after all the edges below it. The vertices are numbered from
/// the root, 0, to the number of edges. `None` if the edges form a cycle.
fn peel(edges: &[(usize, usize)]) -> Option<Vec<(usize, usize)>> {
    let mut degrees: Vec<usize> = vec![0; edges.len() + 1];
    let mut neighbours: Vec<usize> = vec![0; edges.len() + 1];
    for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        degrees[from] += 1;
        neighbours[from] ^= to;
    }
    let mut upwards: Vec<(usize, usize)> = Vec::with_capacity(edges.len());
    for mut leaf in 1..=edges.len() {
        while leaf != 0 && degrees[leaf] == 1 {
            let parent: usize = neighbours[leaf];
            upwards.push((leaf, parent));
            degrees[leaf] = 0;
            degrees[parent] -= 1;
            neighbours[parent] ^= leaf;
            leaf = parent;
        }
    }
    (upwards.len() == edges.len()).then_some(upwards)
}

fn main() -> ExitCode {
    judgeio::single("N, then N - 1 edges `x y`", |input| {
        let positive = |number: u64| (number > 0).then_some(number);
        let count: u64 = input.checked("a number of vertices N of at least 1", positive)?;
        let from_zero = |vertex: u64| (1..=count).contains(&vertex).then(|| vertex as usize - 1);
        let mut vertex = || input.checked("a vertex from 1 to N", from_zero);
        let mut edges: Vec<(usize, usize)> = Vec::new();
        for _ in 1..count {
            edges.push((vertex()?, vertex()?));
        }
        let Some(upwards) = peel(&edges) else {
            return Err(input.fail("the edges are no tree: some of them form a cycle"));
        };
        let value: u64 = root_value(&upwards);
        Ok(Answer::either(value != 0, "Alice", "Bob"))
    })
}

/// Input and output.
mod judgeio {
    use std::{io, io::BufRead, io::Read, process::ExitCode};

    /// What one case prints, with its line breaks.
    pub struct Answer(String);

    impl Answer {
        /// `yes` if `condition` holds, and `no` otherwise.
        pub fn either(condition: bool, yes: &str, no: &str) -> Answer {
            Answer([if condition { yes } else { no }, "\n"].concat())
        }
    }

    type Solved = Result<Answer, String>;

    /// Runs `solve` on an input that is one case.
    pub fn single(format: &str, solve: impl FnOnce(&mut Input) -> Solved) -> ExitCode {
        run(format, |input| match input.peek() {
            Some(_) => solve(input).map(|answer| input.answers.push(answer.0)),
            None => Ok(()),
        })
    }

    /// The input's words that have been read ahead, last first, and the answers not yet printed.
    pub struct Input<'a> {
        stdin: io::StdinLock<'a>,
        words: Vec<String>,
        answers: Vec<String>,
    }

    impl Input<'_> {
        /// The next number.
        pub fn number(&mut self, what: &str) -> Result<u64, String> {
            let word = self.peek().and_then(Vec::pop).ok_or_else(|| format!("missing {what}"))?;
            word.parse().map_err(|_| format!("expected {what}, found {word:?}"))
        }

        /// The next words, unless the input has ended. The answers go out before it waits.
        fn peek(&mut self) -> Option<&mut Vec<String>> {
            while self.words.is_empty() {
                print!("{}", std::mem::take(&mut self.answers).concat());
                self.words.extend(read(&mut self.stdin)?.split_whitespace().rev().map(Into::into));
            }
            Some(&mut self.words)
        }
    }

    /// The whole words that have arrived, or else the next one. An editor's marks are cut off.
    fn read(stdin: &mut io::StdinLock) -> Option<String> {
        let arrived = stdin.fill_buf().ok().filter(|bytes| !bytes.is_empty())?;
        let mut text = arrived.rsplitn(2, u8::is_ascii_whitespace).nth(1).unwrap_or(&[]).to_vec();
        stdin.consume(text.len());
        text.extend(stdin.bytes().map_while(Result::ok).take_while(|it| !it.is_ascii_whitespace()));
        Some(String::from_utf8_lossy(&text).trim_matches(['\u{feff}', '\x1a', '\r', '\n']).into())
    }

    /// Lets `cases` answer the input. Bad input gets a message, with the input's `format`.
    fn run(format: &str, cases: impl FnOnce(&mut Input) -> Result<(), String>) -> ExitCode {
        let mut input = Input { stdin: io::stdin().lock(), words: Vec::new(), answers: Vec::new() };
        let ending = cases(&mut input);
        print!("{}", input.answers.concat());
        let ending = ending.map_err(|cause| eprintln!("error: {cause}\nUTF-8 input: {format}"));
        ending.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
    }

    impl Input<'_> {
        /// What `check` makes of the next number.
        pub fn checked<T>(
            &mut self,
            what: &str,
            check: impl FnOnce(u64) -> Option<T>,
        ) -> Result<T, String> {
            let number: u64 = self.number(what)?;
            check(number).ok_or_else(|| format!("expected {what}, found {number}"))
        }

        /// Refuses the input.
        pub fn fail(&mut self, problem: impl ToString) -> String {
            problem.to_string()
        }
    }
}
// Checksum 1c4450fff2ef3d96: once edited, this file is never overwritten.
