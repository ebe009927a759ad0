//! Games on lists, words and scores: the printed code against each problem's published solution.

use crate::compiled::{self, Input};
use crate::*;
use itertools::Itertools;

/// A file in `examples/rules/lists` with any flags, its parameters' kinds, the letters of its word
/// or else its least item, and its score, or 1 where the player to move loses.
type Theorem = (
    &'static str,
    &'static str,
    &'static str,
    fn(&[u64], &[u64]) -> i64,
);

#[rustfmt::skip]
const THEOREMS: &[Theorem] = &[
    ("bash-piles", "ln", "1", |a, m| (xor(a.iter().map(|x| x % (m[0] + 1))) == 0).into()),
    ("card-and-smaller", "l", "1", |a, _| a.iter().counts().values().all(|count| count % 2 == 0).into()),
    ("chop-logs", "l", "1", |a, _| (a.iter().map(|x| x - 1).sum::<u64>() % 2 == 0).into()),
    ("erase-xor", "l", "0", |a, _| (xor(a.iter().copied()) != 0 && a.len() % 2 == 1).into()),
    ("first-pile", "l", "1", |a, _| (a.iter().position(|&x| x > 1).unwrap_or(a.len() - 1) % 2 == 1).into()),
    ("keep-the-order", "l", "0", |a, _| (xor(a.rchunks(2).map(|pair| pair.iter().fold(0, |x, y| y - x))) == 0).into()),
    ("many-piles", "l", "1", |a, _| (xor(a.iter().copied()) == 0).into()),
    ("many-piles-misere --misere", "l", "1", |a, _| (xor(a.iter().copied()) == u64::from(a.iter().all(|&x| x == 1))).into()),
    ("middle-letter", "w", "AB", |s, _| (triples(s, b'A') <= triples(s, b'B')).into()),
    ("not-that-pile", "l", "1", |a, _| (sum(a).is_multiple_of(2) && 2 * a.iter().max().unwrap() <= sum(a)).into()),
    ("odd-or-even-sum", "l", "0", |a, _| (odd(a) == 0).into()),
    ("own-sum-even", "l", "0", |a, _| (odd(a) % 4 == 2 || (odd(a) % 4 == 1 && a.len() % 2 == 1)).into()),
    ("round-down-sums", "l", "1", |a, _| (sum(a) - odd(a) / 3 - u64::from(odd(a) % 3 == 1)) as i64),
    ("row-of-cubes", "nn", "1", |red, blue| red[0].max(blue[0]) as i64 - 1),
    ("unlike-pair", "w", "01", |s, _| odd(s).min(s.len() as u64 - odd(s)).is_multiple_of(2).into()),
    ("more/circle-of-piles", "l", "1", |a, _| (a.len() % 2 == 0 && a.iter().position_min().unwrap() % 2 == 0).into()),
    ("more/divide-a-pile", "l", "1", |a, _| (xor(a.iter().map(|&x| crate::theorems::factors(x).into())) == 0).into()),
    ("more/even-against-odd", "l", "1", |a, _| {
        let own = |(turn, &x): (usize, &u64)| if x % 2 == turn as u64 % 2 { x as i64 * (1 - turn as i64 % 2 * 2) } else { 0 };
        a.iter().sorted().rev().enumerate().map(own).sum::<i64>().signum()
    }),
    ("more/lasker-piles", "l", "1", |a, _| (xor(a.iter().map(|&x| crate::theorems::swapped(x, 4))) == 0).into()),
];

fn xor(items: impl Iterator<Item = u64>) -> u64 {
    items.fold(0, |all, x| all ^ x)
}

fn sum(a: &[u64]) -> u64 {
    a.iter().sum()
}

fn odd(a: &[u64]) -> u64 {
    a.iter().map(|x| x % 2).sum()
}

fn triples(s: &[u64], letter: u8) -> usize {
    s.windows(3)
        .filter(|&part| part == [u64::from(letter); 3])
        .count()
}

/// Inputs of every size up to the promised one, many with their items in pairs.
fn inputs(&(game, kinds, least, _): &Theorem) -> Vec<Input> {
    let mut random = fastrand::Rng::with_seed(5);
    let lengths = (0..600)
        .map(|turn| 2 + turn % 9 + turn % 7 * (turn % 11))
        .chain([200_000]);
    let input = |length: usize| {
        // Factoring by trial division is slow for many large items.
        let largest = if length > 100 && !game.contains("divide") {
            1_000_000_000
        } else {
            1 << random.u32(0..20)
        };
        let mut item = |kind| match kind {
            'w' => random.choice(least.bytes()).unwrap().into(),
            _ => random.u64(least.parse().unwrap()..=largest),
        };
        let mut row = |kind| {
            (0..if kind == 'n' { 1 } else { length })
                .map(|_| item(kind))
                .collect_vec()
        };
        let mut input = kinds.chars().map(&mut row).collect_vec();
        if length.is_multiple_of(4) && kinds != "nn" {
            input[0].copy_within(..length / 2, length / 2);
        }
        if game == "keep-the-order" {
            input[0].sort();
        }
        input
    };
    lengths.map(input).collect()
}

fn check(theorem: &Theorem, language: &str, steps: u64) {
    let &(game, kinds, _, truth) = theorem;
    let (name, flags) = game.split_once(' ').unwrap_or((game, ""));
    let arguments =
        format!("rules:examples/rules/lists/{name}.rhai {flags} --steps {steps} --code {language}");
    let code = stdout(&mut guess(&arguments));
    let call = if code.contains(" score(") {
        "score(ARGUMENTS)"
    } else {
        compiled::losing(language)
    };
    let inputs = inputs(theorem);
    for (at, value) in inputs
        .iter()
        .zip_eq(compiled::run(language, &code, call, kinds, &inputs))
    {
        let start = &at[0][..at[0].len().min(80)];
        assert_eq!(
            value,
            truth(&at[0], &at[at.len() - 1]),
            "{game} at {start:?}\n{code}"
        );
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "needs a C compiler")]
fn a_list_a_word_and_a_score_give_exact_code() {
    for (game, language) in [
        ("bash-piles", "c"),
        ("unlike-pair", "c"),
        ("row-of-cubes", "rust"),
    ] {
        let theorem = THEOREMS.iter().find(|theorem| theorem.0 == game);
        check(theorem.unwrap(), language, 400_000);
    }
}

#[test]
#[ignore = "slow"]
fn examples_give_exact_code() {
    for (theorem, language) in THEOREMS.iter().zip(["rust", "c"].iter().cycle()) {
        check(theorem, language, 20_000_000);
    }
}
