//! Inputs for agc017_d, in shapes that are named for the mistake that they catch.

use casekit::{print_line, Dice};

const MOST: usize = 100_000;

/// Each vertex's parent, which comes before it. The root is vertex 0.
type Parents = Vec<usize>;
type Shape = (&'static str, fn(&mut Dice) -> Parents);

const LARGEST: [Shape; 6] = [
    ("a path, for deep recursion", |_| arms(&[MOST - 1])),
    ("a star, for quadratic work at one vertex", |_| {
        arms(&[1; MOST - 1])
    }),
    ("a random tree, for slow input", |dice| {
        random(dice, MOST, MOST as u64)
    }),
    ("arms 2^16 apart, for values kept in 16 bits", |_| {
        arms(&[17_000, 17_000 + (1 << 16)])
    }),
    ("three long arms that cancel, for capped values", |_| {
        arms(&[1 << 15, 17_000, 17_000 + (1 << 15)])
    }),
    (
        "two equal deep halves, for a large tree taken to win",
        |dice| doubled(random(dice, MOST / 2, 4)),
    ),
];
const OTHERS: [Shape; 4] = [
    ("a random tree, for edges taken as parent and child", any),
    ("two equal halves, for a sum in place of xor", |dice| {
        doubled(part(dice))
    }),
    (
        "equal halves and a leaf, for a wrong root or depth",
        |dice| {
            let mut parents: Parents = doubled(part(dice));
            parents.push(dice.number(0..=parents.len() as u64 - 1) as usize);
            parents
        },
    ),
    (
        "arms a power of two apart, for values cut to a few bits",
        |dice| {
            let half: u64 = dice.number(3..=2048) / 2;
            let length: usize = dice.size(0..=(half - 1) / 2) as usize;
            arms(&[length, length + (1 << half.ilog2())])
        },
    ),
];

/// Paths of these lengths from the root. Each is a Nim pile.
fn arms(lengths: &[usize]) -> Parents {
    let mut parents: Parents = vec![0];
    for step in lengths.iter().flat_map(|&length| 0..length) {
        parents.push(if step == 0 { 0 } else { parents.len() - 1 });
    }
    parents
}

/// Parents lie at most `reach` back, so a short reach makes the tree deep.
fn random(dice: &mut Dice, count: usize, reach: u64) -> Parents {
    let parent = |vertex: usize| vertex - dice.number(1..=reach.min(vertex as u64)) as usize;
    [0].into_iter().chain((1..count).map(parent)).collect()
}

fn any(dice: &mut Dice) -> Parents {
    let (count, reach) = (dice.size(2..=MOST as u64), dice.size(1..=MOST as u64));
    random(dice, count as usize, reach)
}

/// A tree that stays within the bounds when it is doubled and gets a leaf.
fn part(dice: &mut Dice) -> Parents {
    let mut parents: Parents = any(dice);
    parents.truncate((parents.len() / 2).max(2));
    parents
}

/// A random tree nearly always wins, but two copies on one root lose.
fn doubled(half: Parents) -> Parents {
    let copy = half[1..].iter().map(|&parent| {
        if parent == 0 {
            0
        } else {
            parent + half.len() - 1
        }
    });
    half.iter().copied().chain(copy).collect()
}

fn main() {
    let mut dice = Dice::from_arguments();
    let mut parents: Parents = dice.shape(&LARGEST, &OTHERS)(&mut dice);
    parents.truncate(dice.max.clamp(2, MOST as u64) as usize);
    let count: usize = parents.len();
    let names: Vec<usize> = [vec![1], dice.shuffled(2..=count)].concat();
    println!("{count}");
    for vertex in dice.shuffled(1..count) {
        print_line(dice.shuffled([names[vertex], names[parents[vertex]]]));
    }
}
