// hdu3404: Switch lights
// https://acm.hdu.edu.cn/showproblem.php?pid=3404, 1000 ms, 131072 KB
// Made by `cargo xtask bundle hdu3404 --short`.

//! Does the first player win these lit cells, switching the corners of a rectangle at each move?
//! A cell that is given twice cancels out.

// Coin-turning games (翻硬币游戏): coins lie in a row or a grid, numbered from 1; a move turns over
// a set of coins that the rules allow, whose greatest must go from heads to tails; the last move
// wins.
//
// Theorem:
// A position's Grundy value is the xor of the values that its heads have alone. If a move in a
// grid turns the cells whose `x` and `y` each lie in a move of a row game (a tartan), the coin
// `(x, y)` has the nim product of the values of `x` and `y`.
//
// Proof:
// Let a move put a second head on a coin instead of turning it back. Two heads on one coin cancel
// in the xor, so the values are the same, and now the heads are independent games. In a tartan,
// say that `x` and `y` have the values `a` and `b`, and moves to `a'` and `b'`. As the product
// distributes over xor, their joint move leads to `(a' ⊗ b) xor (a ⊗ b') xor (a' ⊗ b')`. That is
// never `a ⊗ b`, and by the definition of the nim product it can be anything smaller.

use judgeio::Answer;
use std::{process::ExitCode, sync::OnceLock};

/// The Grundy value of the head `(x, y)`, where a move turns the corners of a rectangle, which may
/// be flat. That is the tartan of turning one coin or two, in which coin `n` is worth `n`.
fn corner_value(x: u64, y: u64) -> u64 {
    product(x, y)
}

// The nim product (Nim 积), which with xor as the sum makes the numbers below 2^64 a field.
//
// Theorem (Conway):
// Let `a ⊗ b` be the mex of `(a' ⊗ b) xor (a ⊗ b') xor (a' ⊗ b')` over `a' < a` and `b' < b`. For
// `F = 2^(2^n)` the numbers below `F` are a field. `F ⊗ x` is the ordinary `Fx` for `x < F`, and
// `F ⊗ F = F xor F/2`.
//
// Proof:
// In outline: a field needs `(a xor a') ⊗ (b xor b') ≠ 0`, which forbids just the values under
// the mex, and the least value left always serves. So `F`, the first number outside a field, is a
// root of the first polynomial that has none inside it, which is `x² + x + F/2`.
//
// Cost:
// The theorem multiplies numbers from their halves. Quarters of 16 bits are multiplied by
// logarithms, so a product is 29 look-ups. The first one builds 384 KB of tables.

/// How many numbers of 16 bits are not 0. They are the powers of `GENERATOR`.
const ORDER: usize = 65_535;
const GENERATOR: u64 = 10_279;
/// The logarithm of 2^15, which is `F/2` for quarters.
const LOG_OF_HALF: usize = 3;
/// So many that no sum of logarithms has to be reduced.
const POWERS: usize = 2 * (ORDER + LOG_OF_HALF) + 1;

/// The logarithms and the powers. Of known lengths, they need no bounds checks.
type Tables = (Box<[u16; ORDER + 1]>, Box<[u16; POWERS]>);

/// `a ⊗ b`.
fn product(a: u64, b: u64) -> u64 {
    static TABLES: OnceLock<Tables> = OnceLock::new();
    let tables: &Tables = TABLES.get_or_init(tables);
    by_halves([a, b], 32, |halves, n| {
        match product_32(tables, halves, n) {
            x if n == 0 => x,
            // Here F/2 is 2^15 ⊗ 2^16, and the second factor is still to come.
            x => (((x >> 16) ^ (x & 0xffff)) << 16) ^ product_16(tables, [x >> 16, 1], 1),
        }
    })
}

/// The product of two numbers of 32 bits, multiplied `n` times by 2^15.
fn product_32(tables: &Tables, pair: [u64; 2], n: usize) -> u64 {
    by_halves(pair, 16, |halves, more| product_16(tables, halves, n + more))
}

/// The same for two numbers of 16 bits.
fn product_16((logs, powers): &Tables, [a, b]: [u64; 2], n: usize) -> u64 {
    if a == 0 || b == 0 {
        return 0;
    }
    let log = |number: u64| usize::from(logs[usize::from(number as u16)]);
    powers[log(a) + log(b) + n * LOG_OF_HALF].into()
}

/// `a ⊗ b` for `F = 2^half`, from three products of halves. `times(pair, n)` must multiply the
/// pair together, and `n` times by `F/2`, where `n` is 0 or 1.
fn by_halves([a, b]: [u64; 2], half: u32, times: impl Fn([u64; 2], usize) -> u64) -> u64 {
    let (a1, b1): (u64, u64) = (a >> half, b >> half);
    let (a0, b0): (u64, u64) = (a ^ (a1 << half), b ^ (b1 << half));
    let low: u64 = times([a0, b0], 0);
    let high: u64 = times([a0 ^ a1, b0 ^ b1], 0) ^ low;
    (high << half) ^ low ^ times([a1, b1], 1)
}

/// The product of two numbers of so many `bits`, by the theorem alone.
fn without_tables(pair: [u64; 2], bits: u32) -> u64 {
    let half: u32 = bits / 2;
    if half == 0 {
        return pair[0] & pair[1];
    }
    by_halves(pair, half, |halves, n| match without_tables(halves, half) {
        product if n == 0 => product,
        product => without_tables([product, 1 << (half - 1)], half),
    })
}

fn tables() -> Tables {
    // Multiplying distributes over xor, so the products with single bits give all the others.
    let mut next: Vec<u16> = vec![0];
    for bit in 0..16 {
        let product: u16 = without_tables([1 << bit, GENERATOR], 16) as u16;
        (0..1 << bit).for_each(|below| next.push(next[below] ^ product));
    }
    let powers = std::iter::successors(Some(1), |&power| Some(next[usize::from(power)]));
    let powers: Vec<u16> = powers.take(POWERS).collect();
    let mut logs: Vec<u16> = vec![0; ORDER + 1];
    (0..ORDER).for_each(|log| logs[usize::from(powers[log])] = log as u16);
    (logs.try_into().expect("they fit"), powers.try_into().expect("they fit"))
}

const FORMAT: &str = "the number of cases, then n and n lit cells `x y` for each";
const WIN: &str = "Have a try, lxhgww.";
const LOSS: &str = "Don't waste your time.";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let positive = |number: u64| (number > 0).then_some(number);
        let mut xor: u64 = 0;
        for _ in 0..input.number("the number of lit cells n")? {
            let x: u64 = input.checked("a coordinate of at least 1", positive)?;
            let y: u64 = input.checked("a coordinate of at least 1", positive)?;
            xor ^= corner_value(x, y);
        }
        Ok(Answer::either(xor != 0, WIN, LOSS))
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

    /// Runs `solve` on each case of an input that starts with the number of cases.
    pub fn counted(format: &str, mut solve: impl FnMut(&mut Input) -> Solved) -> ExitCode {
        run(format, |input| {
            let count = if input.peek().is_none() { 0 } else { input.number("the case count")? };
            (0..count).try_for_each(|_| solve(input).map(|answer| input.answers.push(answer.0)))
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
    }
}
// Checksum f60979af37081774: once edited, this file is never overwritten.
