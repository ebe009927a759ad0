// abc278_g: Generalized Subtraction Game
// https://atcoder.jp/contests/abc278/tasks/abc278_g, 2000 ms, 1048576 KB
// Made by `cargo xtask bundle abc278_g --short`.

//! Choose a side for a row of N cards, and beat the judge.

// A row of cards (区间取数, 对称博弈): cards 1 to `n` lie in a row; a move `(x, y)` removes `y`
// neighbours from card `x` on, where `l ≤ y ≤ r` and all are still there; the last move wins.
//
// Theorem:
// The first player wins if some `y` has the parity of `n`, so unless `l = r` and `n − l` is odd.
// In any position, the player to move wins exactly when the Grundy values of the unbroken runs of
// cards do not xor to 0.
//
// Proof:
// Removing such a `y` from the middle leaves two equal runs. From then on every move has a mirror
// image in the other run, so the first player always has a reply. No move touches two runs, so a
// position is their sum, which the Sprague-Grundy theorem decides.

use judgeio::Answer;
use std::process::ExitCode;

/// The first move that leaves two equal runs, if there is one. It needs `l ≤ r ≤ n`.
fn middle(n: usize, l: usize, r: usize) -> Option<(usize, usize)> {
    let y: usize = l + (n - l) % 2;
    (y <= r).then(|| ((n - y) / 2 + 1, y))
}

/// The mirror image of a move.
fn mirrored(n: usize, (x, y): (usize, usize)) -> (usize, usize) {
    (n + 2 - x - y, y)
}

/// The Grundy values of runs of up to `n` cards, in time `O(n²)`. It needs `1 ≤ l ≤ r`.
fn values(n: usize, l: usize, r: usize) -> Vec<usize> {
    let mut values: Vec<usize> = Vec::new();
    // How many moves lead to each value. No value exceeds the length of its run.
    let mut moves_to: Vec<i64> = vec![0; n + 1];
    for run in 0..=n {
        // One more card gains the moves that remove l, and loses those that would remove r + 1.
        for (y, change) in [(l, 1), (r + 1, -1)] {
            for left in 0..(run + 1).saturating_sub(y) {
                moves_to[values[left] ^ values[run - y - left]] += change;
            }
        }
        values.push(moves_to.iter().take_while(|&&count| count > 0).count());
    }
    values
}

/// A move that wins, if there is one, given which cards are `there` and the `values` of runs.
fn winning_move(there: &[bool], l: usize, r: usize, values: &[usize]) -> Option<(usize, usize)> {
    let runs = there.split(|&is_there| !is_there).map(<[bool]>::len);
    let xor: usize = runs.clone().fold(0, |xor, run| xor ^ values[run]);
    let mut first: usize = 1;
    for run in runs {
        let wanted: usize = values[run] ^ xor;
        if wanted < values[run] {
            let moves = (l..=r.min(run)).flat_map(|y| (0..=run - y).map(move |left| (left, y)));
            let mut wins =
                moves.filter(|&(left, y)| values[left] ^ values[run - y - left] == wanted);
            return wins.next().map(|(left, y)| (first + left, y));
        }
        first += run + 1;
    }
    None
}

const FORMAT: &str = "`N L R`, then the judge's moves `x y`; `0 0` or `-1 -1` ends";

fn main() -> ExitCode {
    judgeio::interactive(FORMAT, |input| {
        let up_to = |most: usize| move |it: u64| (it <= most as u64).then_some(it as usize);
        let n: usize = input.checked("a number of cards N of at most 10^4", up_to(10_000))?;
        let l: usize = input.checked("an L of at most N", up_to(n))?;
        let r: usize = input.checked("an R of at most N", up_to(n))?;
        if l == 0 || l > r {
            return Err(input.fail("L must be from 1 to R"));
        }
        let values: Vec<usize> = values(n, l, r);
        let mut there: Vec<bool> = vec![true; n];
        let centre: Option<(usize, usize)> = middle(n, l, r);
        let mut ours = centre.or_else(|| winning_move(&there, l, r, &values));
        input.reply(Answer::either(ours.is_some(), "First", "Second"))?;
        loop {
            if let Some((x, y)) = ours {
                there[x - 1..][..y].fill(false);
                input.reply(Answer::list([x, y]))?;
            }
            let (x, y) = match (input.signed("a card x")?, input.signed("a count y")?) {
                (0, 0) | (-1, -1) => return Ok(()),
                (x, y) => (x as usize, y as usize),
            };
            let onward: Option<&mut [bool]> = there.get_mut(x.wrapping_sub(1)..);
            match onward.and_then(|cards| cards.get_mut(..y)) {
                Some(cards) if (l..=r).contains(&y) && !cards.contains(&false) => cards.fill(false),
                _ => return Err(input.fail("the judge's move is not legal")),
            }
            ours = match centre {
                Some(_) => Some(mirrored(n, (x, y))),
                None => winning_move(&there, l, r, &values),
            };
        }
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
    }

    /// Lets `talk` hold the whole exchange with the judge.
    pub fn interactive(
        format: &str,
        talk: impl FnOnce(&mut Input) -> Result<(), String>,
    ) -> ExitCode {
        run(format, talk)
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

        /// Prints `answer` in the middle of a case.
        pub fn reply(&mut self, answer: Answer) -> Result<(), String> {
            match self.answers.last_mut() {
                Some(unprinted) => *unprinted += &answer.0,
                None => print!("{}", answer.0),
            }
            Ok(())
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

        /// The next word, as a `T`.
        pub fn parsed<T: std::str::FromStr>(&mut self, what: &str) -> Result<T, String> {
            let word: String = self.word(what)?;
            let problem = |_| ["expected ", what, ", found ", &word].concat();
            word.parse().map_err(problem)
        }

        /// The next number, which may be negative.
        pub fn signed(&mut self, what: &str) -> Result<i64, String> {
            self.parsed(what)
        }

        /// Refuses the input.
        pub fn fail(&mut self, problem: impl ToString) -> String {
            problem.to_string()
        }
    }
}
// Checksum 229e49770af265e3: once edited, this file is never overwritten.
