//! What a table holds.

use crate::game::Game;
use crate::period::Repetition;
use crate::script::MOST_NUMBERS;
use crate::setup::Setup;
use anyhow::{ensure, Result};
use gamecore::Outcome;
use std::rc::Rc;

/// The default limit on `--to` for two, three and four numbers, each about 4 million cells.
const GRID_LIMITS: [u64; 3] = [2000, 160, 45];
/// Past any limit: a larger grid would need over 20 GB.
const LARGEST_GRIDS: [u64; 3] = [50_000, 1350, 220];

pub enum Table {
    Heaps(Heaps),
    Grid(Grid),
    Nodes(Vec<Node>),
}

/// The values of a game of one number, from 0 to `last`.
pub struct Heaps {
    pub name: String,
    /// `None` where the number is not valid.
    pub value: Box<dyn Fn(u64) -> Option<u64>>,
    pub last: u64,
    /// Only the text needs the period, and it may cost more than the table.
    pub repetition: Box<dyn Fn() -> Option<Repetition>>,
    pub is_misere: bool,
}

impl Heaps {
    pub fn values(&self) -> impl Iterator<Item = (u64, u64)> + '_ {
        (0..=self.last).filter_map(|heap| Some((heap, (self.value)(heap)?)))
    }

    pub fn is_heap(&self) -> bool {
        self.name == "heap"
    }
}

/// A cell's numbers, then zeros.
pub type Numbers = [u64; MOST_NUMBERS];

/// The values of a game of several numbers, each below `side`. The last number changes fastest.
pub struct Grid {
    pub names: Vec<String>,
    pub side: usize,
    /// `None` where the numbers are not valid.
    pub values: Vec<Option<u32>>,
    pub is_misere: bool,
    /// Wythoff's grid is symmetric, and its picture has guide lines.
    pub is_wythoffs: bool,
}

impl Grid {
    /// A grid without its values, unless it would be too large.
    pub fn new(game: &(impl Game + ?Sized), last: u64, setup: &Setup) -> Result<Grid> {
        let names: Vec<String> = game.names()?;
        let (usual, largest) = (GRID_LIMITS[names.len() - 2], LARGEST_GRIDS[names.len() - 2]);
        ensure!(
            last <= largest,
            "--to {last} is too large for a grid: the limit is {usual}, \
             and --limit N raises it up to {largest}, past which memory runs out"
        );
        check_limit(last, setup.limit.0.unwrap_or(usual))?;
        Ok(Grid {
            names,
            side: last as usize + 1,
            values: Vec::new(),
            is_misere: game.is_misere(),
            is_wythoffs: false,
        })
    }

    pub fn numbers(&self, mut index: usize) -> Numbers {
        let mut numbers: Numbers = [0; MOST_NUMBERS];
        for number in numbers[..self.names.len()].iter_mut().rev() {
            (*number, index) = ((index % self.side) as u64, index / self.side);
        }
        numbers
    }

    /// The valid cells, each with its value.
    pub fn cells(&self) -> impl Iterator<Item = (Numbers, u64)> + '_ {
        let values = self.values.iter().enumerate();
        values.filter_map(|(index, &value)| Some((self.numbers(index), value?.into())))
    }
}

pub struct Node {
    pub name: String,
    pub grundy: Option<u64>,
    pub outcome: Option<Outcome>,
    pub best_move: Option<String>,
}

fn check_limit(last: u64, most: u64) -> Result<()> {
    ensure!(
        last <= most,
        "--to {last} is past the limit of {most}; --limit N raises the limit"
    );
    Ok(())
}

impl Table {
    /// Asks `game` for every value once, and stores them.
    pub fn tabulate(game: &(impl Game + ?Sized), last: u64, setup: &Setup) -> Result<Table> {
        let cell = |numbers: &[u64]| -> Result<Option<u32>> {
            if !game.is_valid(numbers)? {
                return Ok(None);
            }
            Ok(Some(game.value(numbers)?.try_into()?))
        };
        if let [name] = &game.names()?[..] {
            check_limit(last, setup.limit.heaps())?;
            let values: Result<Vec<Option<u32>>> = setup
                .budget
                .watch(|| (0..=last).map(|heap| cell(&[heap])).collect());
            let (values, repetition) = (values?, game.known_period());
            return Ok(Table::Heaps(Heaps {
                name: name.clone(),
                value: Box::new(move |heap| values[heap as usize].map(u64::from)),
                last,
                repetition: Box::new(move || repetition),
                is_misere: game.is_misere(),
            }));
        }
        let mut grid = Grid::new(game, last, setup)?;
        let width: usize = grid.names.len();
        let values =
            (0..grid.side.pow(width as u32)).map(|index| cell(&grid.numbers(index)[..width]));
        grid.values = setup.budget.watch(|| values.collect::<Result<_>>())?;
        Ok(Table::Grid(grid))
    }

    /// Stores nothing, for a game of one number whose values up to `last` cannot fail.
    pub fn on_demand(game: Rc<dyn Game>, last: u64, setup: &Setup) -> Result<Table> {
        check_limit(last, setup.limit.heaps())?;
        let valued: Rc<dyn Game> = game.clone();
        Ok(Table::Heaps(Heaps {
            name: game.names()?.remove(0),
            value: Box::new(move |heap| Some(valued.value(&[heap]).expect("the value is at hand"))),
            last,
            is_misere: game.is_misere(),
            repetition: Box::new(move || game.known_period()),
        }))
    }
}
