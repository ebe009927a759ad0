//! `gamelab table`.

mod data;
mod export;
mod picture;
mod plot;
mod text;

pub use data::{Grid, Node, Table};

use crate::games;
use crate::setup::{Flags, Setup};
use crate::terminal::tell;
use anyhow::{ensure, Context, Result};
use same_file::Handle;
use std::io::Write;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamelab table octal:0.77 --to 95
  gamelab table wythoff --to 15
  gamelab table rules:examples/rules/at-most-half.rhai --to 40
  gamelab table subtract:1,3,4 --to 100 --csv
  gamelab table grundy --to 10000 --svg grundy.svg")]
pub struct Options {
    /// A game from the list below
    game: String,
    /// The last value of each number: past 1000000, or 2000 in a grid, only with --limit. A graph's table has all its nodes
    #[arg(long, value_name = "N", default_value_t = 20)]
    to: u64,
    /// Heaps in a row [default: the period, or 20]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=10_000))]
    width: Option<u64>,
    /// Print CSV, a line for each position
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print {"values": [...]}, from heap 0
    #[arg(long)]
    json: bool,
    /// Draw a picture in FILE instead of printing the table
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    if let Some((picture, source)) = options.svg.as_ref().zip(games::file_of(&options.game)) {
        ensure!(
            !is_same_file(picture, source),
            "--svg {} would overwrite the game's own file; choose another name",
            picture.display()
        );
    }
    let setup: Setup = options.flags.setup();
    let game = games::open(&options.game, &setup)?;
    let table: Table = game.table(options.to, &setup)?;
    if let Some(path) = &options.svg {
        let suffix: &str = if setup.misere { " --misere" } else { "" };
        let document: String = picture::draw(&table, &format!("{}{suffix}", options.game))?;
        std::fs::write(path, document)
            .with_context(|| format!("cannot write {}", path.display()))?;
        tell(format_args!("wrote {}\n", path.display()));
    }
    if options.csv {
        // Misère values cannot be xored, so no reader should take them for Grundy values.
        let heading: &str = if setup.misere { "misere" } else { "grundy" };
        export::write_csv(&table, heading, out)?;
    } else if options.json {
        export::write_json(&table, out)?;
    } else if options.svg.is_none() {
        text::write(&table, options.width, out)?;
    }
    Ok(())
}

/// Whether `picture` is the file that `source` names, by any link, or as standard input.
fn is_same_file(picture: &Path, source: &str) -> bool {
    // Opening a pipe could wait for ever.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok())?;
    let source: Option<Handle> = match source {
        "-" => Handle::stdin().ok(),
        path => handle(Path::new(path)),
    };
    source.is_some() && source == handle(picture)
}
