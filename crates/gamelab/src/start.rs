//! The arguments of `solve` and `play`.

use crate::position::Position;
use crate::setup::{Flags, Setup};
use crate::theory::Theory;
use crate::{games, scripted};
use anyhow::Result;
use std::rc::Rc;

/// The arguments that give a game and a position in it.
#[derive(clap::Args)]
pub struct Start {
    /// A game from the list below
    pub game: String,
    /// The piles' sizes, the nodes that hold tokens, or a script's numbers, lists (3,4,5) and words
    #[arg(required = true, allow_negative_numbers = true)]
    position: Vec<String>,
    #[command(flatten)]
    flags: Flags,
}

impl Start {
    pub fn position(&self) -> Result<Rc<dyn Position>> {
        let setup: Setup = self.flags.setup();
        if let Some(script) = games::script_of(&self.game, &setup)? {
            return setup
                .budget
                .watch(|| scripted::position(script, &self.position, &setup));
        }
        let game: Rc<dyn Theory> = games::open(&self.game, &setup)?;
        let numbers: Vec<u64> = game.read(&self.position)?;
        setup.budget.watch(|| game.position(&numbers))
    }
}
