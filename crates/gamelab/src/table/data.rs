//! What a table holds.

use crate::game::Game;
use crate::limit::{extend, Limit};
use crate::period::Repetition;
use crate::terminal::Progress;
use anyhow::{bail, ensure, Result};
use gamecore::bash::Bash;
use gamecore::circular_kayles::Ring;
use gamecore::{wythoff, Outcome};
use std::time::Duration;

/// The default limit on a grid's side, as its work grows with the cube.
const GRID_SIDE: u64 = 2000;
/// Past any limit: a larger grid would need over 20 GB.
const LARGEST_GRID_SIDE: u64 = 50_000;
/// A short table is computed this far, in case that proves the period for its rows.
const LOOK_AHEAD: u64 = 10_000;
const LOOK_AHEAD_TIME: Duration = Duration::from_millis(500);

pub enum Table {
    Heaps(Heaps),
    /// Wythoff's values, a row for each first pile.
    Grid(Vec<Vec<u64>>),
    Nodes(Vec<Node>),
}

/// The values of single heaps up to `last`, given on demand so that none need be stored.
pub struct Heaps {
    pub value: Box<dyn Fn(u64) -> u64>,
    pub last: u64,
    pub repetition: Repetition,
    pub is_misere: bool,
}

impl Heaps {
    pub fn values(&self) -> impl Iterator<Item = (u64, u64)> + '_ {
        (0..=self.last).map(|heap| (heap, (self.value)(heap)))
    }
}

pub struct Node {
    pub name: String,
    pub grundy: Option<u64>,
    pub outcome: Option<Outcome>,
    pub best_move: Option<String>,
}

impl Table {
    pub fn compute(game: Game, last: u64, limit: &Limit) -> Result<Table> {
        let most = match game {
            Game::Graph(_) => u64::MAX,
            Game::Wythoff if last > LARGEST_GRID_SIDE => bail!(
                "--to {last} is too large for a grid: the limit is {GRID_SIDE}, \
                 and --limit N raises it up to {LARGEST_GRID_SIDE}, past which memory runs out"
            ),
            Game::Wythoff => limit.limit.unwrap_or(GRID_SIDE),
            _ => limit.heaps(),
        };
        ensure!(
            last <= most,
            "--to {last} is past the limit of {most}; --limit N raises the limit"
        );
        let (mut repetition, is_misere) = (
            Repetition::of_closed_form(&game),
            matches!(game, Game::MisereNim),
        );
        let value: Box<dyn Fn(u64) -> u64> = match game {
            Game::Wythoff => return Ok(grid(last)),
            Game::Graph(named) => {
                let (analysis, values) = (named.graph.analyse(), named.graph.grundy_values());
                let node = |index: usize| Node {
                    name: named.names[index].clone(),
                    grundy: values[index].map(|value| value.0),
                    outcome: analysis.outcome(index),
                    best_move: analysis
                        .best_move(index)
                        .map(|after| named.names[after].clone()),
                };
                return Ok(Table::Nodes((0..values.len()).map(node).collect()));
            }
            Game::Nim => Box::new(|heap| heap),
            // The mex rule, with 1 for the position without a move: 0 and 1 change places.
            Game::MisereNim => Box::new(|heap| if heap < 2 { 1 - heap } else { heap }),
            Game::Bash(max_take) => Box::new(move |heap| Bash::new(max_take).grundy(heap).0),
            Game::Circle => Box::new(|coins| Ring::new(coins).grundy().0),
            Game::Heap(rules) => {
                let mut table = limit.table_for(rules, last)?;
                extend(
                    &mut table,
                    LOOK_AHEAD.min(most),
                    LOOK_AHEAD_TIME,
                    Duration::ZERO,
                )?;
                repetition = Repetition::proved_by(&table);
                Box::new(move |heap| {
                    table
                        .grundy(heap)
                        .expect("the table reaches the last heap")
                        .0
                })
            }
        };
        Ok(Table::Heaps(Heaps {
            value,
            last,
            repetition,
            is_misere,
        }))
    }
}

fn grid(last: u64) -> Table {
    let mut progress = Progress::new(last + 1, "rows");
    let rows = wythoff::grundy_rows(last as usize + 1)
        .zip(1..)
        .map(|(row, done)| {
            progress.set(done);
            row.into_iter().map(|value| value.0).collect()
        });
    Table::Grid(rows.collect())
}

/// Each cell of a grid: its two piles and its value.
pub fn cells(rows: &[Vec<u64>]) -> impl Iterator<Item = (u64, u64, u64)> + '_ {
    (0..)
        .zip(rows)
        .flat_map(|(a, row)| (0..).zip(row).map(move |(b, &value)| (a, b, value)))
}
