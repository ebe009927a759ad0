//! Inputs for luogu4055. The seeds 0 to 3 give the largest: two open mazes, of which one has an
//! odd number of cells, one with a few walls, and one long winding corridor.

use casekit::Dice;

fn main() {
    let mut dice = Dice::from_arguments();
    let (height, width, wall_percent): (u64, u64, u64) = match dice.seed {
        0 | 3 => (100, 100, 0),
        1 => (99, 99, 0),
        2 => (100, 100, 10),
        _ => (
            dice.size(1..=100),
            dice.size(1..=100),
            10 * dice.number(0..=4),
        ),
    };
    println!("{height} {width}");
    for row in 0..height {
        let gap: u64 = if row % 4 == 1 { width - 1 } else { 0 };
        let cell = |column: u64| {
            let is_corridor_wall: bool = dice.seed == 3 && row % 2 == 1 && column != gap;
            if is_corridor_wall || dice.chance(wall_percent) {
                '#'
            } else {
                '.'
            }
        };
        println!("{}", (0..width).map(cell).collect::<String>());
    }
}
