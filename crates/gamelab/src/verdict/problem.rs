//! A game together with its judge's format.

use super::format::{self, Format};
use super::oracle::Oracle;
use crate::games;
use crate::setup::{self, Setup};
use anyhow::{ensure, Result};
use rules::{Budget, Kind, Solver};
use std::rc::Rc;

/// The arguments that `answer` and `check` share.
#[derive(clap::Args)]
pub struct Arguments {
    /// A game from the list below, but for graph and coins
    pub game: String,
    #[command(flatten)]
    format: format::Flags,
    #[command(flatten)]
    pub flags: setup::Flags,
}

pub struct Problem {
    pub oracle: Oracle,
    pub format: Format,
    pub budget: Rc<Budget>,
}

impl Problem {
    /// Statements of the built-in games give no empty piles, so a program need not take them.
    pub fn leave_out_empty_piles(&mut self) {
        for parameter in &mut self.format.layout.parameters {
            if let (Oracle::BuiltIn(_), Kind::Number { min, .. } | Kind::List { min, .. }) =
                (&self.oracle, &mut parameter.kind)
            {
                *min = 1;
            }
        }
    }
}

impl Arguments {
    pub fn problem(&self) -> Result<Problem> {
        let setup: Setup = self.flags.setup();
        let family: &str = format::family(&self.game);
        ensure!(
            !["graph", "coins", "table"].contains(&family),
            "{family} has no form for a judge's input; write the game as a rules file"
        );
        let (format, oracle) = match games::script_of(&self.game, &setup)? {
            Some(script) => (
                Format::of_script(&script, &self.format)?,
                Oracle::Rules(Box::new(Solver::new(script, setup.misere)?)),
            ),
            None => {
                let game = games::open(&self.game, &setup)?;
                // A game too wide for a table has no names, and is still played on a list.
                let names: Vec<String> = game.names().unwrap_or_default();
                let format: Format = Format::of_numbers(&self.game, &names, &self.format)?;
                (format, Oracle::BuiltIn(game))
            }
        };
        Ok(Problem {
            oracle,
            format,
            budget: setup.budget,
        })
    }
}
