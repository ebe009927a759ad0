//! Each game as `solve` and `play` see it: gamecore's answers, put into words and pictures.

mod circle;
mod graph;
mod heaps;
mod nim;
mod piles;
mod wythoff;

use crate::game::{number, Game};
use crate::limit::Limit;
use anyhow::{ensure, Context, Result};
use gamecore::{Nimber, Outcome};
use itertools::Itertools;

/// A legal move.
pub struct Step {
    pub words: String,
    /// What a player types to make it.
    pub typed: String,
    pub after: Vec<u64>,
}

pub type Steps<'a> = Box<dyn Iterator<Item = Step> + 'a>;

/// A position is a list of numbers: the piles, unless a board says otherwise.
pub trait Board {
    fn grundy(&self, position: &[u64]) -> Option<Nimber>;

    /// `None` is a draw.
    fn outcome(&self, position: &[u64]) -> Option<Outcome> {
        self.grundy(position).map(Nimber::outcome)
    }

    /// Why that is the outcome, with this position's own numbers.
    fn reason(&self, position: &[u64]) -> String;

    fn winning_moves<'a>(&'a self, position: &'a [u64]) -> Steps<'a>;

    /// A move for a player who cannot win; `None` only when there is no move.
    fn holding_move(&self, position: &[u64]) -> Option<Step>;

    fn best_move(&self, position: &[u64]) -> Option<Step> {
        self.winning_moves(position)
            .next()
            .or_else(|| self.holding_move(position))
    }

    /// How to type a move.
    fn move_syntax(&self) -> &'static str;

    /// The move that `line` asks for, or why it is not allowed.
    fn parse_move(&self, position: &[u64], line: &str) -> Result<Step>;

    fn picture(&self, position: &[u64]) -> String {
        piles::picture(position)
    }

    fn summary(&self, position: &[u64]) -> String {
        position.iter().join(" ")
    }

    fn to_json(&self, position: &[u64]) -> serde_json::Value {
        position.into()
    }
}

pub fn outcome_name(outcome: Option<Outcome>) -> &'static str {
    match outcome {
        Some(Outcome::N) => "N",
        Some(Outcome::P) => "P",
        None => "draw",
    }
}

/// The arguments that give a game and a position in it.
#[derive(clap::Args)]
pub struct Start {
    /// A game from the list below
    game: String,
    /// The piles' sizes, the ring's size, or the nodes that hold tokens
    #[arg(required = true, allow_negative_numbers = true)]
    position: Vec<String>,
    #[command(flatten)]
    limit: Limit,
}

impl Start {
    pub fn set_up(&self) -> Result<(Box<dyn Board>, Vec<u64>)> {
        let game = Game::parse(&self.game)?;
        let position: Vec<u64> = match &game {
            Game::Graph(graph) => self
                .position
                .iter()
                .map(|name| graph.node(name).map(|node| node as u64))
                .try_collect()?,
            _ => {
                let sizes: Result<Vec<u64>> =
                    self.position.iter().map(|word| number(word)).collect();
                sizes.context("a position is sizes with spaces between, as in 3 4")?
            }
        };
        let board: Box<dyn Board> = match game {
            Game::Nim => Box::new(nim::Nim { misere: false }),
            Game::MisereNim => Box::new(nim::Nim { misere: true }),
            Game::Bash(max_take) => Box::new(nim::BashPiles { max_take }),
            Game::Wythoff => {
                ensure!(
                    position.len() == 2,
                    "a position of wythoff is two piles, as in: wythoff 4 7"
                );
                Box::new(wythoff::Wythoff)
            }
            Game::Circle => {
                ensure!(
                    position.len() == 1,
                    "a position of circle is one number of coins, as in: circle 8"
                );
                Box::new(circle::Circle)
            }
            Game::Heap(rules) => {
                let largest = position.iter().copied().max().unwrap_or(0);
                Box::new(heaps::Heaps(self.limit.table_for(rules, largest)?))
            }
            Game::Graph(graph) => Box::new(graph::Tokens::new(graph, &position)?),
        };
        Ok((board, position))
    }
}
