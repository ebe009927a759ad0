//! `gamelab period`.

use crate::game::Game;
use crate::limit::Limit;
use anyhow::{bail, Result};
use gamecore::heap::GrundyTable;
use serde::Serialize;
use std::io::Write;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamelab period subtract:1,3,4
  gamelab period octal:0.77 --json
  gamelab period octal:0.376 --limit 5000000")]
pub struct Options {
    /// A game of one heap, from the list below
    game: String,
    #[command(flatten)]
    limit: Limit,
    /// Print {"preperiod": e, "period": p}, both null when unproved
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, Default, Serialize)]
pub struct Repetition {
    pub preperiod: Option<u64>,
    /// Bash's can be 2^64.
    pub period: Option<u128>,
}

impl Repetition {
    pub fn proved_by(table: &GrundyTable) -> Repetition {
        Repetition {
            preperiod: table.period().map(|proved| proved.preperiod),
            period: table.period().map(|proved| proved.period.into()),
        }
    }

    /// The period that a game's theorem gives.
    pub fn of_closed_form(game: &Game) -> Repetition {
        let (preperiod, period) = match game {
            Game::Bash(max_take) => (0, u128::from(*max_take) + 1),
            Game::Circle => (3, 1),
            _ => return Repetition::default(),
        };
        Repetition {
            preperiod: Some(preperiod),
            period: Some(period),
        }
    }

    pub fn in_words(self) -> Option<String> {
        let (preperiod, period) = self.preperiod.zip(self.period)?;
        Some(format!("Proved: preperiod {preperiod}, period {period}. G(n + {period}) = G(n) for every n >= {preperiod}."))
    }
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let (repetition, otherwise) = match Game::parse(&options.game)? {
        Game::Wythoff | Game::Graph(_) => {
            bail!("only a game of one heap has a period: try bash:M, circle, subtract:1,3,4, octal:0.137 or grundy")
        }
        Game::Heap(rules) => {
            let table = options.limit.search_period(rules)?;
            let end = options.limit.why_stopped(&table);
            (
                Repetition::proved_by(&table),
                format!("No period was proved {end}."),
            )
        }
        game => (
            Repetition::of_closed_form(&game),
            "There is no period: no two heaps have the same value.".to_owned(),
        ),
    };
    let text = match options.json {
        true => serde_json::to_string(&repetition)?,
        false => repetition.in_words().unwrap_or(otherwise),
    };
    Ok(writeln!(out, "{text}")?)
}
