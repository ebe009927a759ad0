//! Inputs for cf1149e. The seeds 0, 1 and 2 give the largest: a path, a random graph, and one with
//! every edge, which has the most levels.

use casekit::{print_line, Dice};
use gamecore::{acyclic::Acyclic, election};
use std::collections::BTreeSet;

const MOST: u64 = 200_000;

fn random_edges(dice: &mut Dice, count: u64, tries: u64) -> Vec<(u64, u64)> {
    let pairs = (0..tries).map(|_| (dice.number(0..=count - 1), dice.number(0..=count - 1)));
    let edges: BTreeSet<(u64, u64)> = pairs
        .filter(|(a, b)| a != b)
        .map(|(a, b)| (a.min(b), a.max(b)))
        .collect();
    edges.into_iter().collect()
}

fn main() {
    let mut dice = Dice::from_arguments();
    let (count, edges): (u64, Vec<(u64, u64)>) = match dice.seed {
        0 => (MOST, (1..MOST).map(|to| (to - 1, to)).collect()),
        1 => (MOST, random_edges(&mut dice, MOST, MOST)),
        2 => (
            632,
            (0..632)
                .flat_map(|to| (0..to).map(move |from| (from, to)))
                .collect(),
        ),
        _ => {
            let count: u64 = dice.size(1..=MOST / 100);
            let tries: u64 = dice.number(0..=3 * count);
            (count, random_edges(&mut dice, count, tries))
        }
    };
    let names: Vec<usize> = dice.shuffled(0..count as usize);
    let renamed = edges
        .iter()
        .map(|&(from, to)| (names[from as usize], names[to as usize]));
    let edges: Vec<(usize, usize)> = dice.shuffled(renamed);
    let greatest: u64 = if dice.seed <= 2 {
        1_000_000_000
    } else {
        dice.size(1..=1_000_000_000)
    };
    let mut numbers: Vec<u64> = (0..count).map(|_| dice.number(0..=greatest)).collect();
    // Random numbers nearly always win, so they are often replaced with those after a winning move.
    if dice.seed > 2 && dice.chance(40) {
        let graph = Acyclic::from_edges(numbers.len(), &edges).expect("edges lead upwards");
        let fits = |after: &Vec<u64>| after.iter().all(|&it| it <= dice.max.min(1_000_000_000));
        numbers = election::winning_move(&graph, &numbers)
            .filter(fits)
            .unwrap_or(numbers);
    }
    println!("{count} {}", edges.len());
    print_line(numbers);
    edges
        .iter()
        .for_each(|(from, to)| print_line([from + 1, to + 1]));
}
