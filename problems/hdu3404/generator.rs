//! Inputs for hdu3404, in shapes that are named for the mistake that they catch.

use casekit::{print_line, Dice};
use gamecore::Nimber;
use std::collections::BTreeSet;

const SIDE: u64 = 10_000;

type Cells = Vec<[u64; 2]>;
/// How to make one case.
type Shape = (&'static str, fn(&mut Dice) -> Cells);

const LARGEST: [Shape; 2] = [
    ("the most cells, for slow input", |dice| {
        let cells: Cells = scattered(dice, 999, 1, SIDE);
        let sum: u64 = dice.number(0..=1);
        with_sum(dice, cells, SIDE, sum)
    }),
    ("coordinates with many ones, for slow products", |dice| {
        scattered(dice, 1000, 8128, 8191)
    }),
];
const OTHERS: [Shape; 5] = [
    ("random cells, for a position taken to lose", |dice| {
        any(dice).0
    }),
    ("a losing position, for a wrong product", |dice| {
        let (cells, side) = any(dice);
        with_sum(dice, cells, side, 0)
    }),
    (
        "a losing position at the far corner, for a short table",
        |dice| {
            let side: u64 = dice.max.clamp(1, SIDE);
            let other: u64 = dice.number(1..=side);
            let cell: [u64; 2] = if dice.chance(50) {
                [side, other]
            } else {
                [other, side]
            };
            with_sum(dice, vec![cell], side, 0)
        },
    ),
    (
        "a sum of one bit, for products cut to 8 or 14 bits",
        |dice| {
            let (count, bit) = (dice.size(1..=999), dice.number(0..=15));
            let cells: Cells = scattered(dice, count, 1, SIDE);
            with_sum(dice, cells, SIDE, 1 << bit)
        },
    ),
    ("a repeated cell, for cells kept in a set", |dice| {
        let (cells, side) = any(dice);
        let mut cells: Cells = with_sum(dice, cells, side, 0);
        let twice: [u64; 2] = [dice.number(1..=side), dice.number(1..=side)];
        cells.extend([twice, twice]);
        cells
    }),
];

/// `count` different cells, or as many as twice that many tries find.
fn scattered(dice: &mut Dice, count: u64, least: u64, greatest: u64) -> Cells {
    let mut cells: BTreeSet<[u64; 2]> = BTreeSet::new();
    for _ in 0..2 * count {
        if (cells.len() as u64) < count {
            cells.insert([(); 2].map(|()| dice.number(least..=greatest)));
        }
    }
    cells.into_iter().collect()
}

/// Some cells, with room for three more, and the side of their grid.
fn any(dice: &mut Dice) -> (Cells, u64) {
    let (count, side) = (dice.size(1..=997), dice.size(1..=SIDE));
    (scattered(dice, count, 1, side), side)
}

/// Random cells nearly always win by far, so this seeks one more that makes their value `sum`.
fn with_sum(dice: &mut Dice, mut cells: Cells, side: u64, sum: u64) -> Cells {
    let products = cells.iter().map(|&[x, y]| Nimber(x) * Nimber(y));
    let missing: Nimber = products.chain([Nimber(sum)]).sum();
    let greatest: u64 = side.min(dice.max);
    let with_y = |y: u64| Some([(missing * Nimber(y).inverse()?).0, y]);
    let mut candidates = (0..50).filter_map(|_| with_y(dice.number(1..=side)));
    let last = candidates.find(|cell| (1..=greatest).contains(&cell[0]) && !cells.contains(cell));
    cells.extend(last);
    cells
}

fn main() {
    let mut dice = Dice::from_arguments();
    let case = dice.shape(&LARGEST, &OTHERS);
    let is_largest: bool = dice.seed < LARGEST.len() as u64;
    let cases: u64 = if is_largest { 100 } else { dice.size(1..=100) };
    println!("{cases}");
    for _ in 0..cases {
        let mut cells: Cells = case(&mut dice);
        cells.truncate(dice.max.clamp(1, 1000) as usize);
        println!("{}", cells.len());
        dice.shuffled(cells).into_iter().for_each(print_line);
    }
}
