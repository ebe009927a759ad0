//! Inputs for luogu4055, in shapes that are named for the mistake that they catch.

use casekit::Dice;

const SIDE: u64 = 100;

/// Whether each cell of each row is open.
type Maze = Vec<Vec<bool>>;
type Shape = (&'static str, fn(&mut Dice) -> Maze);

const LARGEST: [Shape; 6] = [
    ("an open maze, for slow matching", |dice| {
        random(dice, SIDE, SIDE, 0)
    }),
    (
        "an open maze of odd size, for a matching for each start",
        |dice| random(dice, 99, 99, 0),
    ),
    ("a few walls, for long augmenting paths", |dice| {
        random(dice, SIDE, SIDE, 10)
    }),
    ("a winding corridor, for deep recursion", |_| {
        let gap = |row: u64| if row % 4 == 1 { SIDE - 1 } else { 0 };
        maze(SIDE, SIDE, |row, column| row % 2 == 0 || column == gap(row))
    }),
    ("many dominoes, for a matching that stops early", |dice| {
        dominoes(dice, SIDE, SIDE)
    }),
    ("only lone cells, for a short list of answers", |_| {
        maze(SIDE, SIDE, |row, column| (row + column) % 2 == 0)
    }),
];
const OTHERS: [Shape; 6] = [
    (
        "a few walls, for listing only the unmatched cells",
        |dice| any(dice, 10),
    ),
    (
        "many walls, for counting colours in place of matching",
        |dice| any(dice, 35),
    ),
    ("dominoes, for a greedy matching", |dice| {
        let (height, width) = (dice.size(1..=SIDE), dice.size(1..=SIDE));
        dominoes(dice, height, width)
    }),
    (
        "one row or column, for swapped sides and steps round the edge",
        |dice| {
            let length: u64 = dice.size(1..=SIDE);
            let sides: Vec<u64> = dice.shuffled([1, length]);
            random(dice, sides[0], sides[1], 15)
        },
    ),
    ("no walls, for a wrong rule of parity", |dice| any(dice, 0)),
    ("few open cells or none, for lone cells left out", |dice| {
        any(dice, 85)
    }),
];

fn maze(height: u64, width: u64, mut is_open: impl FnMut(u64, u64) -> bool) -> Maze {
    let row = |row: u64| (0..width).map(|column| is_open(row, column)).collect();
    (0..height).map(row).collect()
}

fn random(dice: &mut Dice, height: u64, width: u64, wall_percent: u64) -> Maze {
    maze(height, width, |_, _| !dice.chance(wall_percent))
}

fn any(dice: &mut Dice, wall_percent: u64) -> Maze {
    let (height, width) = (dice.size(1..=SIDE), dice.size(1..=SIDE));
    random(dice, height, width, wall_percent)
}

/// Random walls nearly always let the setter win. In a maze made of dominoes, no start does.
fn dominoes(dice: &mut Dice, height: u64, width: u64) -> Maze {
    let mut open: Maze = maze(height, width, |_, _| false);
    let cells = (0..height as usize).flat_map(|row| (0..width as usize).map(move |at| (row, at)));
    for (row, at) in dice.shuffled(cells) {
        let (below, beside) = if dice.chance(50) {
            (row + 1, at)
        } else {
            (row, at + 1)
        };
        if !open[row][at] && open.get(below).and_then(|row| row.get(beside)) == Some(&false) {
            (open[row][at], open[below][beside]) = (true, true);
        }
    }
    open
}

fn main() {
    let mut dice = Dice::from_arguments();
    let maze: Maze = dice.shape(&LARGEST, &OTHERS)(&mut dice);
    println!("{} {}", maze.len(), maze[0].len());
    for row in maze {
        let cells = row.iter().map(|&is_open| if is_open { '.' } else { '#' });
        println!("{}", cells.collect::<String>());
    }
}
