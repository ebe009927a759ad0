// cf1149e: Election Promises
// https://codeforces.com/problemset/problem/1149/E, 2000 ms, 262144 KB
// Made by `cargo xtask bundle cf1149e --short`.

//! Print WIN and the numbers after any winning move, or LOSE.

// Nim on an acyclic graph (有向无环图上的 Nim), or Election Promises: each node has a number; a move
// lowers one node's number, and gives its successors any numbers; the last move wins.
//
// Theorem:
// Call a node's Grundy value, as a token's position, its level. A position is P exactly when the
// numbers on each level xor to 0.
//
// Proof:
// No edge joins two nodes of one level, so a move changes just one number on its node's level, and
// spoils that xor. From any other position, make a winning Nim move on the highest level whose xor
// is not 0. That node has a successor on every lower level, and their numbers mend those levels.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::process::ExitCode;

/// The numbers after a winning move, if there is one, in linear time. None has more bits than before.
fn mend(successors: &[Vec<usize>], levels: &[usize], numbers: &[u64]) -> Option<Vec<u64>> {
    let mut xors: Vec<u64> = vec![0; numbers.len()];
    for (&level, number) in levels.iter().zip(numbers) {
        xors[level] ^= number;
    }
    let highest: usize = xors.iter().rposition(|&xor| xor != 0)?;
    let lowers = |node: usize| numbers[node] ^ xors[highest] < numbers[node];
    let node: usize = (0..numbers.len()).find(|&node| levels[node] == highest && lowers(node))?;
    let mut after: Vec<u64> = numbers.to_vec();
    for &mender in std::iter::once(&node).chain(&successors[node]) {
        after[mender] ^= std::mem::take(&mut xors[levels[mender]]);
    }
    Some(after)
}

// A token on a graph without cycles (有向无环图游戏): a move follows an edge; the last move wins.
//
// Every node has a Grundy value: the least number that is not the value of one of its successors.

/// Each node's Grundy value, or `None` if there is a cycle. Linear time, and no recursion.
fn node_values(successors: &[Vec<usize>]) -> Option<Vec<usize>> {
    let nodes: usize = successors.len();
    let mut incoming: Vec<usize> = vec![0; nodes];
    successors.iter().flatten().for_each(|&next| incoming[next] += 1);
    // A topological order, which runs out early if there is a cycle.
    let mut order: Vec<usize> = (0..nodes).filter(|&node| incoming[node] == 0).collect();
    for done in 0..nodes {
        for &next in &successors[*order.get(done)?] {
            incoming[next] -= 1;
            order.extend((incoming[next] == 0).then_some(next));
        }
    }
    let mut values: Vec<usize> = vec![0; nodes];
    // For each value, the last node with a successor that has it.
    let mut seen_by: Vec<usize> = vec![usize::MAX; nodes];
    for &node in order.iter().rev() {
        successors[node].iter().for_each(|&next| seen_by[values[next]] = node);
        values[node] = seen_by.iter().take_while(|&&by| by == node).count();
    }
    Some(values)
}

fn main() -> ExitCode {
    judgeio::single("`n m`, then n numbers, then m edges `u v`", |input| {
        let count: u64 = input.number("the number of vertices n")?;
        let edges: u64 = input.number("the number of edges m")?;
        let numbers: Vec<u64> = input.list(count, "a vertex's number")?;
        let from_zero = |vertex: u64| (1..=count).contains(&vertex).then(|| vertex as usize - 1);
        let mut successors: Vec<Vec<usize>> = vec![Vec::new(); numbers.len()];
        for _ in 0..edges {
            let from: usize = input.checked("a vertex from 1 to n", from_zero)?;
            successors[from].push(input.checked("a vertex from 1 to n", from_zero)?);
        }
        let Some(levels) = node_values(&successors) else {
            return Err(input.fail("the edges form a cycle, so play need not end"));
        };
        Ok(match mend(&successors, &levels, &numbers) {
            Some(after) => Answer::lines([Answer::text("WIN"), Answer::list(after)]),
            None => Answer::text("LOSE"),
        })
    })
}

/// Input and output.
mod judgeio {
    use std::{io, io::BufRead, io::Read, process::ExitCode};

    /// What one case prints, with its line breaks.
    pub struct Answer(String);

    impl Answer {
        /// Any text.
        pub fn text(text: impl Into<String>) -> Answer {
            Answer(text.into() + "\n")
        }

        /// One line of items, with spaces between.
        pub fn list(items: impl IntoIterator<Item = impl std::fmt::Display>) -> Answer {
            let mut line: String = items.into_iter().map(|item| item.to_string() + " ").collect();
            line.pop();
            Answer(line + "\n")
        }

        /// Several lines.
        pub fn lines(lines: impl IntoIterator<Item = Answer>) -> Answer {
            Answer(lines.into_iter().map(|line| line.0).collect())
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

        /// The next `count` numbers.
        pub fn list(&mut self, count: u64, what: &str) -> Result<Vec<u64>, String> {
            (0..count).map(|_| self.number(what)).collect()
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
// Checksum cd4375d4827b45ce: once edited, this file is never overwritten.
