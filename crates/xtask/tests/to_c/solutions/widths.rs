//! Idioms whose result can depend on the width of `usize`. A case is a kind and a number.

use std::num::Wrapping;

macro_rules! index {
    ($x:expr) => {
        $x as usize
    };
}

macro_rules! sum_of {
    ($($x:expr),*) => {{
        let mut sum = 0;
        $(sum += $x as usize % 7;)*
        sum
    }};
}

const fn residue(x: u64) -> usize {
    x as usize % MODULUS
}

const fn scaled(x: usize) -> usize {
    x << 20
}

const fn hashed(x: usize) -> usize {
    x.wrapping_mul(1 << 20) / 3
}

enum Side {
    Left = 1 << 2,
}

const MODULUS: usize = index!(1e9) + 3 + Side::Left as usize;
static STEPS: [usize; 2] = [!0, 1];

fn main() -> std::process::ExitCode {
    judgeio::until_end("", |input| {
        let (kind, x) = (input.number("a kind")?, input.number("a number")?);
        let n = || x as usize;
        let least = || (1..=n()).find(|it| it * it > 9).unwrap_or(usize::MAX);
        Ok(judgeio::Answer::number(match kind {
            0 => (index!(x) % 7) as u64,
            1 => u64::from(64 - n().leading_zeros() + 100 * (usize::BITS - n().count_zeros())),
            2 => sum_of!(x, x + 1) as u64,
            3 => residue(x) as u64,
            4 => scaled(n()) as u64,
            5 => hashed(n()) as u64,
            6 => usize::min(x as _, 9) as u64,
            7 => least() as i64 as u64,
            8 => ((9 - x as i64) as usize % 7) as u64,
            9 => n().wrapping_add(n()) as u64,
            10 => n().wrapping_add(STEPS[0]) as u64,
            11 => [1, 2].get(1usize.wrapping_sub(n())).map_or(0, |&it| it),
            12 => (least() / 2) as u64,
            14 => usize::try_from(x as i64 - 9).map_or(7, |it| it % 5) as u64,
            15 => x.to_string().parse::<usize>().unwrap_or(0) as u64,
            16 => u64::from((!n()).count_ones()),
            17 => (Wrapping(n()) * Wrapping(n())).0 as u64,
            18 => (Wrapping(x) * Wrapping(x)).0 + u64::from(n().trailing_zeros()),
            _ => u64::from(least().count_ones()),
        }))
    })
}
