//! Inputs for agc017_d. The seeds 0, 1 and 2 give the largest: a path, a star and a random tree.

use casekit::{print_line, Dice};

fn main() {
    let mut dice = Dice::from_arguments();
    let count: usize = if dice.seed <= 2 {
        100_000
    } else {
        dice.size(2..=100_000) as usize
    };
    // Parents lie at most so far back: a short reach makes the tree deep.
    let reach: u64 = if dice.seed == 0 {
        1
    } else {
        dice.size(1..=100_000)
    };
    // A random tree nearly always wins. Two equal halves lose, and an edge more upsets that.
    let half: usize = if dice.seed > 2 && dice.chance(50) {
        (count - 1) / 2
    } else {
        0
    };
    let mut parents: Vec<usize> = vec![0];
    for vertex in 1..count {
        let is_copy: bool = vertex > half && vertex <= 2 * half;
        parents.push(match dice.seed {
            1 => 0,
            2 => dice.number(0..=vertex as u64 - 1) as usize,
            _ if is_copy && parents[vertex - half] == 0 => 0,
            _ if is_copy => parents[vertex - half] + half,
            _ => vertex - dice.number(1..=reach.min(vertex as u64)) as usize,
        });
    }
    let names: Vec<usize> = [vec![1], dice.shuffled(2..=count)].concat();
    println!("{count}");
    for vertex in dice.shuffled(1..count) {
        print_line(dice.shuffled([names[vertex], names[parents[vertex]]]));
    }
}
