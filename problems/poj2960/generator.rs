//! Inputs for poj2960, in shapes that are named for the mistake that they catch.

use casekit::{print_line, Dice};
use gamecore::{subtraction, Nimber};
use std::num::NonZeroU64;

const GREATEST: u64 = 10_000;
/// Of moves, of positions, and of heaps in a position.
const MOST: u64 = 100;

/// How to make one case's moves, and its greatest heap.
type Shape = (&'static str, fn(&mut Dice) -> (Vec<u64>, u64));

const LARGEST: [Shape; 2] = [
    ("many small moves, for slow tables", |dice| {
        (some_of(dice, MOST, 200), GREATEST)
    }),
    ("the moves 1 to 100, for a mex array too small", |dice| {
        (some_of(dice, MOST, MOST), GREATEST)
    }),
];
const OTHERS: [Shape; 4] = [
    ("moves in any order, for a loop that stops early", |dice| {
        let (count, greatest) = (dice.size(1..=MOST), dice.size(1..=GREATEST));
        (some_of(dice, count, greatest), dice.size(1..=GREATEST))
    }),
    (
        "few moves and large heaps, for a guessed period or a stale table",
        |dice| {
            let count: u64 = dice.number(1..=5);
            (some_of(dice, count, 30), GREATEST)
        },
    ),
    (
        "the largest moves and heaps, for a table one short",
        |dice| {
            let greatest: u64 = dice.max.clamp(1, GREATEST);
            let moves: Vec<u64> = some_of(dice, 3, 5)
                .iter()
                .map(|it| greatest + 1 - it)
                .collect();
            (moves, GREATEST)
        },
    ),
    (
        "the largest Grundy values, for a mex array too small",
        |dice| {
            let count: u64 = dice.max.clamp(1, MOST);
            let step: u64 = dice.size(1..=dice.max.clamp(1, GREATEST) / count);
            (
                some_of(dice, count, count)
                    .iter()
                    .map(|it| it * step)
                    .collect(),
                GREATEST,
            )
        },
    ),
];

/// Up to `count` different moves from 1 to `greatest`, in any order.
fn some_of(dice: &mut Dice, count: u64, greatest: u64) -> Vec<u64> {
    let mut moves: Vec<u64> = dice.shuffled(1..=greatest.min(dice.max).max(1));
    moves.truncate(count as usize);
    moves
}

/// A wrong value shows only at or next to a losing position, and random heaps nearly always win.
/// So the last heap often cancels the others, or all but one bit of them.
fn position(dice: &mut Dice, values: &[Nimber], count: u64) -> Vec<u64> {
    let greatest: u64 = values.len() as u64 - 1;
    let highest: Nimber = values.iter().copied().max().unwrap_or_default();
    let find = |start: u64, value: Nimber| {
        (start..=greatest)
            .chain(0..start)
            .find(|&heap| values[heap as usize] == value)
    };
    let mut heaps: Vec<u64> = (0..count).map(|_| dice.number(0..=greatest)).collect();
    if dice.chance(30) {
        let special: [u64; 3] = [0, greatest, find(heaps[0], highest).unwrap_or(0)];
        heaps[0] = dice.shuffled(special)[0];
    }
    if count > 1 && dice.chance(70) {
        let last: u64 = heaps.pop().unwrap_or(0);
        let sum: Nimber = heaps.iter().map(|&heap| values[heap as usize]).sum();
        let bit: u64 = if dice.chance(30) {
            1 << dice.number(0..=6)
        } else {
            0
        };
        heaps.push(find(last, Nimber(sum.0 ^ bit)).unwrap_or(last));
    }
    dice.shuffled(heaps)
}

fn print_list(list: &[u64]) {
    print_line([list.len() as u64].iter().chain(list));
}

fn main() {
    let mut dice = Dice::from_arguments();
    let case = dice.shape(&LARGEST, &OTHERS);
    let is_largest: bool = dice.seed < LARGEST.len() as u64;
    let size = |dice: &mut Dice, most: u64| {
        if is_largest {
            most
        } else {
            dice.size(1..=most)
        }
    };
    for _ in 0..size(&mut dice, if is_largest { 20 } else { 4 }) {
        let (moves, greatest_heap) = case(&mut dice);
        print_list(&moves);
        let moves: Vec<NonZeroU64> = moves.into_iter().filter_map(NonZeroU64::new).collect();
        let heaps: usize = greatest_heap.min(dice.max) as usize + 1;
        let values = subtraction::heap_values(&moves, heaps).into_iter();
        let values: Vec<Nimber> = values.map(Nimber).collect();
        let positions: u64 = size(&mut dice, MOST);
        println!("{positions}");
        for _ in 0..positions {
            let count: u64 = size(&mut dice, MOST);
            print_list(&position(&mut dice, &values, count));
        }
    }
    println!("0");
}
