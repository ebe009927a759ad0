//! What a table holds.

use crate::periodicity::Repetition;
use crate::setup::Setup;
use anyhow::{ensure, Result};
use gamecore::Outcome;
use itertools::Itertools;
use rules::{Value, MOST_PARAMETERS};
use serde_json::json;

/// The default limit on `--to` for two, three and four numbers, each about 4 million cells.
const GRID_LIMITS: [u64; 3] = [2000, 160, 45];
/// Past any limit: a larger grid would need over 20 GB.
const LARGEST_GRIDS: [u64; 3] = [50_000, 1350, 220];

pub enum Table {
    Heaps(Heaps),
    Grid(Grid),
    Nodes(Vec<Node>),
    Rows(Rows),
}

/// What a table's values stand for.
#[derive(Clone, PartialEq)]
pub enum Scale {
    Grundy,
    Misere,
    /// Places in [`OUTCOMES`].
    Outcomes,
    /// Places in this list.
    Scores(Vec<i64>),
}

pub const OUTCOMES: [&str; 3] = ["P", "N", "draw"];

impl Scale {
    pub fn of_play(is_misere: bool) -> Scale {
        if is_misere {
            Scale::Misere
        } else {
            Scale::Grundy
        }
    }

    pub fn title(&self) -> &'static str {
        match self {
            Scale::Grundy => "Grundy values",
            Scale::Misere => "Misere Grundy values",
            Scale::Outcomes => "Outcomes for First",
            Scale::Scores(_) => "Scores",
        }
    }

    /// The names of a row's last columns. Misère values cannot be xored, so no reader should take
    /// them for Grundy values.
    pub fn headings(&self) -> &'static [&'static str] {
        match self {
            Scale::Grundy => &["grundy", "outcome"],
            Scale::Misere => &["misere", "outcome"],
            Scale::Outcomes => &["outcome"],
            Scale::Scores(_) => &["score"],
        }
    }

    /// What stands under those names.
    pub fn columns(&self, value: u64) -> impl Iterator<Item = String> {
        let outcome =
            (self.headings().len() > 1).then(|| OUTCOMES[usize::from(value != 0)].to_owned());
        std::iter::once(self.show(value)).chain(outcome)
    }

    pub fn show(&self, value: u64) -> String {
        match self {
            Scale::Grundy | Scale::Misere => value.to_string(),
            Scale::Outcomes => OUTCOMES[value as usize].to_owned(),
            Scale::Scores(scores) => scores[value as usize].to_string(),
        }
    }

    pub fn json(&self, value: Option<impl Into<u64>>) -> serde_json::Value {
        match (self, value.map(Into::into)) {
            (Scale::Outcomes, Some(value)) => json!(OUTCOMES[value as usize]),
            (Scale::Scores(scores), Some(value)) => json!(scores[value as usize]),
            (_, value) => json!(value),
        }
    }

    pub fn has_winners(&self) -> bool {
        !matches!(self, Scale::Scores(_))
    }

    pub fn is_losing(&self, value: u64) -> bool {
        value == 0 && self.has_winners()
    }
}

/// The inputs of a game on lists or words, each with its value.
pub struct Rows {
    pub names: Vec<String>,
    pub rows: Vec<(Vec<Value>, u32)>,
    pub scale: Scale,
}

/// As in `n = 3, k = 4`.
pub fn assignments(names: &[String], values: &[Value]) -> String {
    let pairs = names.iter().zip(values);
    pairs
        .map(|(name, value)| format!("{name} = {value}"))
        .join(", ")
}

/// A number, an array or a string.
pub fn value_json(value: &Value) -> serde_json::Value {
    match value {
        Value::Number(number) => json!(number),
        Value::List(items) => json!(items),
        Value::Word(word) => json!(word),
    }
}

/// The values of a game of one number, from 0 to `last`.
pub struct Heaps {
    pub name: String,
    /// `None` where the number is not valid.
    pub value: Box<dyn Fn(u64) -> Option<u64>>,
    pub last: u64,
    /// Only the text needs the period, and it may cost more than the table.
    pub repetition: Box<dyn Fn() -> Option<Repetition>>,
    pub scale: Scale,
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
pub type Numbers = [u64; MOST_PARAMETERS];

/// The values of a game of several numbers, each below `side`. The last number changes fastest.
pub struct Grid {
    pub names: Vec<String>,
    pub side: usize,
    /// `None` where the numbers are not valid.
    pub values: Vec<Option<u32>>,
    pub scale: Scale,
    /// Wythoff's grid is symmetric, and its picture has guide lines.
    pub is_wythoffs: bool,
}

impl Grid {
    /// A grid without its values, unless it would be too large.
    pub fn new(names: Vec<String>, scale: Scale, last: u64, setup: &Setup) -> Result<Grid> {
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
            scale,
            is_wythoffs: false,
        })
    }

    pub fn numbers(&self, mut index: usize) -> Numbers {
        let mut numbers: Numbers = [0; MOST_PARAMETERS];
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

pub fn check_limit(last: u64, most: u64) -> Result<()> {
    ensure!(
        last <= most,
        "--to {last} is past the limit of {most}; --limit N raises the limit"
    );
    Ok(())
}

impl Table {
    /// Asks `cell` once for each choice of numbers up to `last`. It gives `None` where they are not valid.
    pub fn tabulate(
        mut names: Vec<String>,
        last: u64,
        setup: &Setup,
        mut cell: impl FnMut(&[u64]) -> Result<Option<u32>>,
    ) -> Result<Table> {
        let scale: Scale = Scale::of_play(setup.misere);
        if names.len() == 1 {
            check_limit(last, setup.limit.heaps())?;
            let values = (0..=last).map(|heap| cell(&[heap]));
            let values: Vec<Option<u32>> = setup.budget.watch(|| values.collect::<Result<_>>())?;
            return Ok(Table::Heaps(Heaps {
                name: names.remove(0),
                value: Box::new(move |heap| values[heap as usize].map(u64::from)),
                last,
                repetition: Box::new(|| None),
                scale,
            }));
        }
        let width: usize = names.len();
        let mut grid = Grid::new(names, scale, last, setup)?;
        let values =
            (0..grid.side.pow(width as u32)).map(|index| cell(&grid.numbers(index)[..width]));
        grid.values = setup.budget.watch(|| values.collect::<Result<_>>())?;
        Ok(Table::Grid(grid))
    }
}
