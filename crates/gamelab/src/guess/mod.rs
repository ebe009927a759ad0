//! `gamelab guess`.

mod boxes;
mod built_in;
mod constants;
mod cycles;
pub mod draws;
mod evidence;
mod look_ahead;
mod proofs;
mod report;
mod rows;
mod spot_checks;
mod starts;
mod table_file;
mod tabulate;
mod trial;

use crate::games::{self, Game};
use crate::setup::{Flags, Setup};
use crate::theory::Theory;
use crate::verdict::{self, Format};
use anyhow::{ensure, Context, Result};
use evidence::Source;
use formula::{Formula, Language, Table};
use report::Report;
use rules::{Budget, Solver};
use std::io::Write;
use std::rc::Rc;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  gamelab guess rules:examples/rules/wythoff.rhai
  gamelab guess rules:examples/rules/bash.rhai --misere --code rust
  gamelab guess rules:examples/rules/lists/first-pile.rhai --words First,Second --program c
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
    /// Print a whole program to submit: the formula, with its input and output
    #[arg(long, value_name = "LANGUAGE", conflicts_with_all = ["json", "code"])]
    program: Option<Code>,
    #[command(flatten)]
    format: verdict::Flags,
    /// Print {"losing": text, "grundy": text, "checked": count, ...}, with null for no formula
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Code {
    Rust,
    C,
}

impl Code {
    fn language(self) -> Language {
        match self {
            Code::Rust => Language::Rust,
            Code::C => Language::C,
        }
    }
}

/// What a GAME argument names.
enum Subject {
    File(Table),
    Rules(Rc<Solver>),
    BuiltIn(Rc<dyn Theory>),
}

pub fn run(options: &Options, out: &mut impl Write) -> Result<()> {
    ensure!(
        options.program.is_some() || !options.format.any(),
        "--framing, --layout and --words describe a program, so they need --program c or --program rust"
    );
    let setup: Setup = options.flags.setup();
    let subject: Subject = Subject::open(options, &setup)?;
    let text: String = if let Some(code) = options.program {
        // A bad layout is refused before the search.
        let format: Format = subject.format(options)?;
        let report: Report = subject.report(&setup.budget)?;
        let lack = || {
            format!(
                "there is no formula, and so no program\n{}",
                report.words().trim_end()
            )
        };
        let formula: &Formula = report.guess.answer().with_context(lack)?;
        verdict::program(&format, formula, &report.heading(formula), code.language())?
    } else {
        let report: Report = subject.report(&setup.budget)?;
        match options.code {
            Some(code) => report.code(code.language()),
            None if options.json => report.json(),
            None => report.words(),
        }
    };
    Ok(out.write_all(text.as_bytes())?)
}

impl Subject {
    fn open(options: &Options, setup: &Setup) -> Result<Subject> {
        if let Some(("table", path)) = options.game.split_once([':', '：']) {
            ensure!(
                !setup.misere,
                "--misere is not available for table:FILE, which has no moves to play by; \
                 give it the table of misère play"
            );
            return table_file::read(path, &options.table_file).map(Subject::File);
        }
        Ok(match games::open(&options.game, setup)? {
            Game::Rules(solver) => Subject::Rules(solver),
            Game::BuiltIn(game) => Subject::BuiltIn(game),
        })
    }

    fn format(&self, options: &Options) -> Result<Format> {
        let names: Vec<String> = match self {
            Subject::Rules(solver) => return Format::of_script(solver.script(), &options.format),
            Subject::File(table) => table.parameters().iter().map(|x| x.name.clone()).collect(),
            Subject::BuiltIn(game) => game.names()?,
        };
        Format::of_numbers(&options.game, &names, &options.format)
    }

    fn report(self, budget: &Budget) -> Result<Report> {
        match self {
            Subject::File(table) => Ok(Report::of_table(table, Source::File)),
            Subject::Rules(solver) => trial::report(&solver, budget),
            Subject::BuiltIn(game) => built_in::report(&*game, budget),
        }
    }
}
