//! Inputs for the interactor of abc278_g. The seeds 0 to 5 give the largest.

use casekit::{print_line, Dice};

const LARGEST: [(&str, [u64; 3]); 6] = [
    ("the longest game", [2000, 1, 1]),
    ("the longest game without a middle", [1999, 2, 2]),
    ("no middle, with all the cards", [2000, 3, 3]),
    ("no middle, for an array of too few values", [2000, 33, 33]),
    (
        "every count, for values found in cubic time",
        [2000, 1, 2000],
    ),
    ("one move takes all", [2000, 2000, 2000]),
];

fn main() {
    let mut dice = Dice::from_arguments();
    let largest = LARGEST
        .get(dice.seed as usize)
        .filter(|it| it.1[0] <= dice.max);
    let (name, numbers) = largest.copied().unwrap_or_else(|| random(&mut dice));
    eprintln!("shape: {name}");
    print_line(numbers);
}

fn random(dice: &mut Dice) -> (&'static str, [u64; 3]) {
    let n: u64 = if dice.chance(50) {
        dice.size(1..=2000)
    } else {
        dice.number(1..=200)
    };
    let l: u64 = dice.size(1..=n);
    match dice.seed % 4 {
        0 | 1 if n > 1 => {
            // The nearest L for which N - L is odd.
            let l: u64 = match (n - l) % 2 {
                1 => l,
                _ if l > 1 => l - 1,
                _ => 2,
            };
            ("no middle, for a solution that always mirrors", [n, l, l])
        }
        2 => (
            "two counts, for a middle of the wrong parity",
            [n, l, n.min(l + 1)],
        ),
        _ => ("random", [n, l, dice.number(l..=n)]),
    }
}
