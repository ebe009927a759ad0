//! `gamelab table`.

mod data;
mod export;
mod picture;
mod plot;
mod text;

use crate::game::Game;
use crate::limit::Limit;
use crate::terminal::tell;
use anyhow::{Context, Result};
use data::Table;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamelab table octal:0.77 --to 95
  gamelab table wythoff --to 15
  gamelab table subtract:1,3,4 --to 100 --csv
  gamelab table grundy --to 10000 --svg grundy.svg")]
pub struct Options {
    /// A game from the list below
    game: String,
    /// The last heap; a graph's table has all its nodes
    #[arg(long, value_name = "N", default_value_t = 20)]
    to: u64,
    /// Heaps in a row [default: the period, or 20]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    width: Option<u64>,
    /// Raise the limit on --to [default: 1000000; for wythoff, 2000]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Print CSV, a line for each position
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print {"values": [...]}, from heap 0
    #[arg(long)]
    json: bool,
    /// Draw a picture in FILE instead of printing the table
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let limit = Limit {
        limit: options.limit,
    };
    let table = Table::compute(Game::parse(&options.game)?, options.to, &limit)?;
    if let Some(path) = &options.svg {
        let document = picture::draw(&table, &options.game);
        std::fs::write(path, document)
            .with_context(|| format!("cannot write {}", path.display()))?;
        tell(format_args!("wrote {}\n", path.display()));
    }
    if options.csv {
        export::write_csv(&table, out)?;
    } else if options.json {
        export::write_json(&table, out)?;
    } else if options.svg.is_none() {
        text::write(&table, options.width, out)?;
    }
    Ok(())
}
