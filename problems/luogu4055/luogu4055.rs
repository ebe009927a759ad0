// luogu4055: 游戏
// https://www.luogu.com.cn/problem/P4055, 1000 ms, 131072 KB
// Made by `cargo xtask bundle luogu4055 --short`.

//! On which open cells of a grid can the token be set, so that the player who steps first loses?

// Undirected geography (二分图博弈): a token stands on a bipartite graph; a move steps along an edge
// to a vertex that the token has never been on; the last move wins.
//
// Theorem (Fraenkel, Scheinerman, Ullman):
// A start is N exactly when every maximum matching covers it.
//
// Proof:
// If all cover it, fix one and always step along it. Being stranded on an uncovered vertex would
// show a path that, flipped, gives a maximum matching without the start. If one misses the start,
// the second player steps along that one: being stranded would show a path that enlarges it.
//
// The vertices that some maximum matching misses are those that an alternating path of even length
// reaches from an uncovered vertex, so one matching tells them all.
//
// Cost:
// `O(E √V)` for all starts together, by Hopcroft and Karp's method, without recursion.
//
// In a P position the player to move loses, and in an N position that player wins.

use judgeio::Answer;
use std::{collections::VecDeque, process::ExitCode};

/// The neighbours of each cell of a grid, listed row by row. Steps join open cells that share a side.
fn grid(width: usize, is_open: &[bool]) -> Vec<Vec<usize>> {
    let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); is_open.len()];
    for cell in (0..is_open.len()).filter(|&cell| is_open[cell]) {
        let left: Option<usize> = (cell % width > 0).then(|| cell - 1);
        let earlier = left.into_iter().chain(cell.checked_sub(width));
        for other in earlier.filter(|&other| is_open[other]) {
            neighbours[cell].push(other);
            neighbours[other].push(cell);
        }
    }
    neighbours
}

/// For each vertex of a bipartite graph, whether the player who steps first from there wins.
fn winning_starts(neighbours: &[Vec<usize>]) -> Vec<bool> {
    // Every vertex plays both a left and a right part. In a bipartite graph that makes two
    // separate copies, so the sides need not be known, and the left parts cover all vertices.
    let mut left_of: Vec<Option<usize>> = vec![None; neighbours.len()];
    let mut uncovered: Vec<usize> = (0..neighbours.len()).collect();
    loop {
        // How many matched edges an alternating path needs from an uncovered vertex to each other.
        let mut depths: Vec<Option<usize>> = vec![None; neighbours.len()];
        let mut queue: VecDeque<(usize, usize)> = uncovered.iter().map(|&root| (root, 0)).collect();
        while let Some((left, depth)) = queue.pop_front() {
            if depths[left].is_none() {
                depths[left] = Some(depth);
                let onward = neighbours[left].iter().filter_map(|&right| left_of[right]);
                queue.extend(onward.map(|next| (next, depth + 1)));
            }
        }
        let (before, mut tried): (usize, Vec<usize>) = (uncovered.len(), vec![0; depths.len()]);
        uncovered.retain(|&root| !augment(root, neighbours, &depths, &mut tried, &mut left_of));
        if uncovered.len() == before {
            return depths.iter().map(Option::is_none).collect();
        }
    }
}

/// Looks down the layers for a path from `root` to an uncovered right vertex, and flips it.
fn augment(
    root: usize,
    neighbours: &[Vec<usize>],
    depths: &[Option<usize>],
    tried: &mut [usize],
    left_of: &mut [Option<usize>],
) -> bool {
    let mut path: Vec<usize> = vec![root];
    while let Some(&left) = path.last() {
        let Some(&right) = neighbours[left].get(tried[left]) else {
            path.pop();
            continue;
        };
        tried[left] += 1;
        let Some(next) = left_of[right] else {
            for left in path {
                left_of[neighbours[left][tried[left] - 1]] = Some(left);
            }
            return true;
        };
        if depths[next] == Some(path.len()) {
            path.push(next);
        }
    }
    false
}

fn main() -> ExitCode {
    judgeio::single("`N M`, then N rows of M cells, each `.` or `#`", |input| {
        let side = |length: u64| (1..=1000).contains(&length).then_some(length as usize);
        let height: usize = input.checked("a height N from 1 to 1000", side)?;
        let width: usize = input.checked("a width M from 1 to 1000", side)?;
        let mut is_open: Vec<bool> = Vec::new();
        for _ in 0..height {
            let row: Vec<u8> = input.row(width, ".#", "a row of M cells, each . or #")?;
            is_open.extend(row.iter().map(|&cell| cell == b'.'));
        }
        let wins: Vec<bool> = winning_starts(&grid(width, &is_open));
        let starts: Vec<Answer> = (0..is_open.len())
            .filter(|&cell| is_open[cell] && !wins[cell])
            .map(|cell| Answer::list([cell / width + 1, cell % width + 1]))
            .collect();
        let verdict: Answer = Answer::either(!starts.is_empty(), "WIN", "LOSE");
        Ok(Answer::lines([verdict, Answer::lines(starts)]))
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

        /// The next word, as typed.
        pub fn word(&mut self, what: &str) -> Result<String, String> {
            let word = self.peek().and_then(Vec::pop).ok_or_else(|| format!("missing {what}"))?;
            if word.contains(char::REPLACEMENT_CHARACTER) {
                return Err(format!("expected {what} in UTF-8, found {word:?}"));
            }
            Ok(word)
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

        /// A grid's next row: `width` of the characters in `cells`.
        pub fn row(&mut self, width: usize, cells: &str, what: &str) -> Result<Vec<u8>, String> {
            if width == 0 {
                return Ok(Vec::new());
            }
            let row: String = self.word(what)?;
            if row.len() != width || !row.chars().all(|cell| cells.contains(cell)) {
                return Err(["expected ", what, ", found ", &row].concat());
            }
            Ok(row.into_bytes())
        }
    }
}
// Checksum 95eb30d84275f930: once edited, this file is never overwritten.
