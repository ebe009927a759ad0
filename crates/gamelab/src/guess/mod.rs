//! `gamelab guess`.

mod report;
mod table_file;
mod tabulate;

use crate::games;
use crate::setup::{Flags, Setup};
use anyhow::{ensure, Result};
use formula::{Language, Table};
use report::Report;
use std::io::Write;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamelab guess rules:examples/rules/wythoff.rhai
  gamelab guess rules:examples/rules/bash.rhai --misere --code rust
  gamelab guess octal:0.77 --json
  ./brute | gamelab guess table:-")]
pub struct Options {
    /// A game of one to three numbers from the list below, or table:FILE, whose rows are a
    /// position's numbers and then its Grundy value or P or N
    game: String,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    table_file: table_file::Flags,
    /// Print the functions `losing` and `grundy`, whichever were found
    #[arg(long, value_name = "LANGUAGE", conflicts_with = "json")]
    code: Option<Code>,
    /// Print {"losing": text, "grundy": text, "checked": count, ...}, with null for no formula
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Code {
    Rust,
    C,
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    let setup: Setup = options.flags.setup();
    let (table, largest_constant): (Table, u64) = match options.game.split_once([':', '：']) {
        Some(("table", path)) => {
            ensure!(
                !setup.misere,
                "--misere is not available for table:FILE, which has no moves to play by; \
                 give it the table of misère play"
            );
            (table_file::read(path, &options.table_file)?, 0)
        }
        _ => {
            let game = games::open(&options.game, &setup)?;
            (
                tabulate::table(&*game, &setup.budget)?,
                game.largest_constant(),
            )
        }
    };
    let report = Report {
        guess: formula::guess(&table),
        table,
        largest_constant,
    };
    let text: String = match options.code {
        Some(Code::Rust) => report.code(Language::Rust),
        Some(Code::C) => report.code(Language::C),
        None if options.json => report.json(),
        None => report.words(),
    };
    Ok(out.write_all(text.as_bytes())?)
}
