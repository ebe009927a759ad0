//! Inputs for poj2960. The seed 0 gives the largest.

use casekit::{print_line, Dice};

fn print_list(list: &[u64]) {
    print_line([list.len() as u64].iter().chain(list));
}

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
    for _ in 0..size(&mut dice, 20) {
        let (greatest_move, greatest_heap) = (size(&mut dice, 10_000), size(&mut dice, 10_000));
        let count: u64 = size(&mut dice, 100.min(greatest_move));
        // Small moves are legal from the most heaps, and so are the most work.
        let pool: u64 = if is_largest { 200 } else { greatest_move };
        print_list(&dice.shuffled(1..=pool)[..count as usize]);
        let positions: u64 = size(&mut dice, 100);
        println!("{positions}");
        for _ in 0..positions {
            let heaps = (0..size(&mut dice, 100)).map(|_| dice.number(0..=greatest_heap));
            print_list(&heaps.collect::<Vec<u64>>());
        }
    }
    println!("0");
}
