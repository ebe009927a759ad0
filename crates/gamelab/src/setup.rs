//! The arguments that the commands share.

use crate::budget::Budget;
use crate::game::Game;
use crate::games;
use crate::graph_file;
use crate::limit::Limit;
use crate::position::Position;
use anyhow::Result;
use std::rc::Rc;

/// The flags that bear on a game.
#[derive(clap::Args)]
pub struct Flags {
    /// Let the last move lose
    #[arg(long)]
    misere: bool,
    /// Compute piles up to size N, however long that takes [default: 1000000, and about 5 seconds]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Let a rules file or a search take N steps, however long that takes [default: 100000000; for guess, 40000000]
    #[arg(long, value_name = "N")]
    steps: Option<u64>,
    #[command(flatten)]
    graph: graph_file::Flags,
}

/// What a game is opened with.
pub struct Setup {
    pub misere: bool,
    pub limit: Limit,
    pub budget: Rc<Budget>,
    pub graph: graph_file::Flags,
}

impl Flags {
    pub fn setup(&self) -> Setup {
        Setup {
            misere: self.misere,
            limit: Limit(self.limit),
            budget: Rc::new(Budget::new(self.steps)),
            graph: self.graph,
        }
    }
}

/// The arguments that give a game and a position in it.
#[derive(clap::Args)]
pub struct Start {
    /// A game from the list below
    pub game: String,
    /// The piles' sizes, the game's numbers, or the nodes that hold tokens
    #[arg(required = true, allow_negative_numbers = true)]
    position: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

impl Start {
    pub fn position(&self) -> Result<Rc<dyn Position>> {
        let setup: Setup = self.flags.setup();
        let game: Rc<dyn Game> = games::open(&self.game, &setup)?;
        let numbers: Vec<u64> = game.read(&self.position)?;
        setup.budget.watch(|| game.position(&numbers))
    }
}
