//! Inputs for the interactor of cf1934d2. The seeds 0 and 1 give the largest.

use casekit::Dice;

const GREATEST: u64 = 1_000_000_000_000_000_000;
/// The highest bit of that.
const TOP: u64 = 59;

/// What a shape catches, and how it draws a number.
type Shape = (&'static str, fn(&mut Dice) -> u64);

const SHAPES: [Shape; 5] = [
    ("random, for a count of only 32 bits", |dice| {
        dice.number(1..=GREATEST)
    }),
    ("nearly all ones, for a logarithm that rounds up", |dice| {
        (1 << dice.number(2..=TOP)) - dice.number(1..=3)
    }),
    ("a few ones far apart, for a shift of a 32-bit 1", |dice| {
        (0..dice.number(1..=4)).fold(0, |n, _| n | 1 << dice.number(0..=TOP - 1))
    }),
    ("a power of two, which cannot be broken", |dice| {
        1 << dice.number(0..=TOP)
    }),
    ("small", |dice| dice.size(1..=GREATEST)),
];

fn main() {
    let mut dice = Dice::from_arguments();
    let (name, draw) = SHAPES[dice.seed as usize % SHAPES.len()];
    let cases: u64 = if dice.seed <= 1 {
        1000
    } else {
        dice.size(1..=12)
    };
    eprintln!("shape: {name}");
    println!("{cases}");
    for case in 0..cases {
        let is_the_bound: bool = dice.seed == 0 && case == 0;
        let n: u64 = if is_the_bound {
            GREATEST
        } else {
            draw(&mut dice)
        };
        println!("{}", n.min(dice.max));
    }
}
