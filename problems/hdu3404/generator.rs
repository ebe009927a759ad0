//! Inputs for hdu3404. The seed 0 gives the largest.

use casekit::{print_line, Dice};
use gamecore::Nimber;
use std::collections::BTreeSet;

fn main() {
    let mut dice = Dice::from_arguments();
    let is_largest: bool = dice.seed == 0;
    let size = |dice: &mut Dice, most: u64| {
        if is_largest {
            most
        } else {
            dice.size(1..=most)
        }
    };
    let cases: u64 = size(&mut dice, 100);
    println!("{cases}");
    for _ in 0..cases {
        let side: u64 = size(&mut dice, 10_000);
        let cell = |dice: &mut Dice| [dice.number(1..=side), dice.number(1..=side)];
        let mut lit: BTreeSet<[u64; 2]> = (1..size(&mut dice, 1000))
            .map(|_| cell(&mut dice))
            .collect();
        // Random cells nearly always win, so the last one is often chosen to cancel the others.
        let sum: Nimber = lit.iter().map(|&[x, y]| Nimber(x) * Nimber(y)).sum();
        let cancelling = |y: u64| Some([(sum * Nimber(y).inverse()?).0, y]);
        let tries: u32 = if dice.chance(50) { 50 } else { 0 };
        let mut candidates = (0..tries).filter_map(|_| cancelling(dice.number(1..=side)));
        let last = candidates.find(|it| (1..=side).contains(&it[0]) && !lit.contains(it));
        lit.insert(last.unwrap_or_else(|| cell(&mut dice)));
        println!("{}", lit.len());
        dice.shuffled(lit).into_iter().for_each(print_line);
    }
}
