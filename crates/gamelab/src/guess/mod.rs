//! `gamelab guess`.

mod boxes;
mod draws;
mod evidence;
mod look_ahead;
mod report;
mod rows;
mod spot_checks;
mod starts;
mod table_file;
mod tabulate;
mod trial;

use crate::games;
use crate::setup::{Flags, Setup};
use crate::theory::Theory;
use anyhow::{ensure, Result};
use evidence::{Evidence, Objection, Source};
use formula::{Guess, Language, Table};
use report::Report;
use rules::{Budget, Solver};
use std::io::Write;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamelab guess rules:examples/rules/wythoff.rhai
  gamelab guess rules:examples/rules/bash.rhai --misere --code rust
  gamelab guess octal:0.77 --json
  ./brute | gamelab guess table:-")]
pub struct Options {
    /// A game from the list below, or table:FILE, whose rows are a
    /// position's numbers and then its Grundy value or P or N
    game: String,
    #[command(flatten)]
    flags: Flags,
    #[command(flatten)]
    table_file: table_file::Flags,
    /// Print the functions `losing` and `grundy`, or `score`, whichever were found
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
    let report: Report = if let Some(("table", path)) = options.game.split_once([':', '：']) {
        ensure!(
            !setup.misere,
            "--misere is not available for table:FILE, which has no moves to play by; \
             give it the table of misère play"
        );
        of_table(table_file::read(path, &options.table_file)?, Source::File)
    } else if let Some(script) = games::script_of(&options.game, &setup)? {
        trial::report(&Solver::new(script, setup.misere)?, &setup.budget)?
    } else {
        of_built_in(&*games::open(&options.game, &setup)?, &setup.budget)?
    };
    let text: String = match options.code {
        Some(Code::Rust) => report.code(Language::Rust),
        Some(Code::C) => report.code(Language::C),
        None if options.json => report.json(),
        None => report.words(),
    };
    Ok(out.write_all(text.as_bytes())?)
}

fn of_table(table: Table, source: Source) -> Report {
    Report {
        guess: formula::guess(&table),
        evidence: Evidence::new(&table, source),
        table,
    }
}

/// A built-in game has no moves to test against, so its table must go well past its constants.
fn of_built_in(game: &dyn Theory, budget: &Budget) -> Result<Report> {
    const MARGIN: u64 = 3;
    let mut report: Report = of_table(tabulate::built_in(game, budget)?, Source::BuiltIn);
    let constant: u64 = game.largest_constant();
    if constant > report.evidence.table.largest() / MARGIN && !report.is_proved() {
        let guess: Guess = std::mem::take(&mut report.guess);
        let objections = guess
            .formulas()
            .map(|x| (x.clone(), Objection::Unreached(constant)));
        report.evidence.objections.extend(objections);
    }
    Ok(report)
}
