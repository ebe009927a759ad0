// nim_product_64: Nim Product
// https://judge.yosupo.jp/problem/nim_product_64, 10000 ms, 131072 KB
// Made by `cargo xtask bundle nim_product_64 --short`.

//! The nim product of two numbers of 64 bits.

use gamecore::Nimber;
use judgeio::Answer;
use std::process::ExitCode;

const FORMAT: &str = "the number of cases, then `A B` for each";

fn main() -> ExitCode {
    judgeio::counted(FORMAT, |input| {
        let first = Nimber(input.number("the number A")?);
        let second = Nimber(input.number("the number B")?);
        Ok(Answer::number((first * second).0))
    })
}

// The library code that the solution uses.

#[allow(unused)]
mod gamecore {
    //! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.

    use std::{ops::Mul, ops::MulAssign, sync::OnceLock};

    /// How many numbers of 16 bits are not 0. They are the powers of `GENERATOR`.
    const ORDER: usize = 65_535;
    const GENERATOR: u64 = 10_279;
    /// The logarithm of 2^15, which is `F/2` for quarters.
    const LOG_OF_HALF: usize = 3;
    /// So many that no sum of logarithms has to be reduced.
    const POWERS: usize = 2 * (ORDER + LOG_OF_HALF) + 1;

    /// `a ⊗ b` for `F = 2^half`, from three products of halves. `product(pair, n)` must multiply the
    /// pair together, and `n` times by `F/2`, where `n` is 0 or 1.
    fn by_halves([a, b]: [u64; 2], half: u32, product: impl Fn([u64; 2], usize) -> u64) -> u64 {
        let (a1, b1): (u64, u64) = (a >> half, b >> half);
        let (a0, b0): (u64, u64) = (a ^ a1 << half, b ^ b1 << half);
        let low: u64 = product([a0, b0], 0);
        (product([a0 ^ a1, b0 ^ b1], 0) ^ low) << half ^ low ^ product([a1, b1], 1)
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

    struct Tables {
        logs: Box<[u16; ORDER + 1]>,
        powers: Box<[u16; POWERS]>,
    }

    impl Tables {
        fn build() -> Tables {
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
            Tables {
                logs: logs.try_into().expect("the lengths match"),
                powers: powers.try_into().expect("the lengths match"),
            }
        }

        /// The product of two numbers of 16 bits, multiplied `n` times by 2^15.
        fn product_16(&self, [a, b]: [u64; 2], n: usize) -> u64 {
            if a == 0 || b == 0 {
                return 0;
            }
            let log = |number: u64| usize::from(self.logs[usize::from(number as u16)]);
            self.powers[log(a) + log(b) + n * LOG_OF_HALF].into()
        }

        /// The same for two numbers of 32 bits.
        fn product_32(&self, pair: [u64; 2], n: usize) -> u64 {
            by_halves(pair, 16, |halves, more| self.product_16(halves, n + more))
        }
    }

    /// The nim product (Nim 积): the value of a coin in a [`Tartan`](crate::coin_turning::Tartan) game.
    impl Mul for Nimber {
        type Output = Nimber;

        fn mul(self, other: Nimber) -> Nimber {
            static TABLES: OnceLock<Tables> = OnceLock::new();
            let tables: &Tables = TABLES.get_or_init(Tables::build);
            let product = |halves: [u64; 2], n: usize| match tables.product_32(halves, n) {
                product if n == 0 => product,
                // Here F/2 is 2^15 ⊗ 2^16, and the second factor is still to come.
                x => (x >> 16 ^ x & 0xffff) << 16 ^ tables.product_16([x >> 16, 1], 1),
            };
            Nimber(by_halves([self.0, other.0], 32, product))
        }
    }

    /// A Grundy value (SG 值): the size of the Nim pile that a position can be replaced with.
    ///
    /// By the Sprague-Grundy theorem, a position's value is the [`mex`] of its options' values, and
    /// the value of a sum of games is the xor of its parts' values.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub struct Nimber(pub u64);
}

#[allow(unused)]
mod judgeio {
    //! Input and output: a small stand-in for judgeio.

    use std::{fmt::Display, io, iter::Peekable, process::ExitCode, str::SplitWhitespace};

    /// What one case prints, with its line breaks.
    #[derive(Clone, Debug)]
    pub struct Answer(pub(crate) String);

    impl Answer {
        /// A number, in decimal.
        pub fn number(value: u64) -> Answer {
            Answer([value.to_string().as_str(), "\n"].concat())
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
}
