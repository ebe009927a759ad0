//! `gamelab check`.

use super::cases::Cases;

use super::far::far;

use super::problem::{Arguments, Problem};
use super::report::{Difference, Tried};
use super::variety::telling_first;
use super::Case;
use crate::games::{self, Game};
use crate::setup::Setup;
use crate::terminal::Progress;
use anyhow::{ensure, Result};
use itertools::Itertools;
use judgekit::{Arena, Failure, Framing, Program, Referee};
use rules::{Answer, Kind};
use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

const CASES_IN_A_RUN: usize = 1000;
/// So many come first, so that a program that never works is soon reported.
const FIRST_CASES: usize = 20;
/// Where each case is a run, there are at most so many more, in this time.
const SINGLE_CASES: usize = 2000;
const SINGLE_CASES_TIME: Duration = Duration::from_secs(6);
const TELLING_FOR_A_SMALL_ONE: usize = 3;
/// So many are run however long they take, or a pass on a busy machine would mean little.
const FEWEST_SINGLE_CASES: usize = 160;
/// These built-in games fill a table against the clock, so they count no steps.
const GAMES_WITH_TABLES: [&str; 3] = ["subtract", "octal", "grundy"];
const LARGEST_IN_A_TABLE: i64 = 5000;

#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  gamelab check rules:game.rhai --words Alice,Bob -- ./a.out
  gamelab check rules:game.rhai --layout "len(a) m / a" --max 1000 -- python3 solve.py
  gamelab check rules:game.rhai

The exit code is 0 for a pass, 1 for a difference, and 2 if nothing could be tested."#)]
pub struct Options {
    #[command(flatten)]
    arguments: Arguments,
    /// Try no number or length above N [default: the rules' bounds, or else 1000000000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i64).range(1..))]
    max: Option<i64>,
    /// Try other random cases
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Time allowed for one input, which may hold 1000 cases
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = judgekit::seconds)]
    timeout: Duration,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
    /// Your program and its arguments; without them, the script's `fn claim` is checked
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// Whether the program passed. An error means that it could not be tested.
pub fn run(options: &Options, out: &mut impl Write) -> Result<bool> {
    if options.command.is_empty() {
        let setup: Setup = options.arguments.flags.setup();
        return crate::claim::run(&options.arguments.game, &setup, options.json, out);
    }
    let mut problem: Problem = options.arguments.problem()?;
    let family: &str = games::split(&options.arguments.game).0;
    // Statements of the built-in games give no empty piles, so a program need not take them.
    if matches!(problem.game, Game::BuiltIn(_)) && family != "staircase" {
        for parameter in &mut problem.format.layout.parameters {
            if let Kind::Number { min, .. } | Kind::List { min, .. } = &mut parameter.kind {
                *min = 1;
            }
        }
    }
    let has_table: bool = GAMES_WITH_TABLES.contains(&family);
    let max: Option<i64> = options.max.or(has_table.then_some(LARGEST_IN_A_TABLE));
    let program = Program {
        command: options.command.clone(),
        timeout: options.timeout,
    };
    judgekit::supervise()?;
    let mut trial = Trial {
        arena: Arena::new(program, Referee::default()),
        cases: Cases::new(&problem, max, options.seed),
        tried: Tried::default(),
        is_single: problem.format.framing == Framing::Single,
    };
    let failure: Option<Failure<Case>> = trial.run()?;
    let has_passed: bool = failure.is_none();
    let report: String = match failure {
        Some(failure) => {
            let smallest: Failure<Case> = trial.arena.shrink(&trial.cases, failure)?;
            Difference::new(&trial.cases, smallest).report(options.json)
        }
        None => trial.tried.report(&problem.format, options.json),
    };
    // A closed pipe must not change the exit code.
    let _ = writeln!(out, "{report}").and_then(|()| out.flush());
    Ok(has_passed)
}

struct Trial<'a> {
    arena: Arena,
    cases: Cases<'a>,
    tried: Tried,
    /// Whether each case is a run of its own.
    is_single: bool,
}

/// A case, and whether it is one of the small ones.
type Marked = (Case, bool);

impl Trial<'_> {
    fn run(&mut self) -> Result<Option<Failure<Case>>> {
        let mut small = self.cases.small()?.into_iter().map(|case| (case, true));
        let mut failure = self.test(small.by_ref().take(FIRST_CASES).collect())?;
        if failure.is_none() && !self.is_single {
            failure = self.test(small.by_ref().collect())?;
        }
        if failure.is_none() {
            let far: Vec<Case> = far(&mut self.cases)?;
            let rest: Vec<Marked> = if self.is_single {
                self.chosen(small.collect(), far)?
            } else {
                far.into_iter().map(|case| (case, false)).collect()
            };
            failure = self.test(rest)?;
        }
        ensure!(
            failure.is_some() || self.tried.count() > 0,
            "no input was found that `input`, `valid` and the layout allow, and that the search reaches"
        );
        Ok(failure)
    }

    /// The most telling cases, and between them the `small` ones in order.
    fn chosen(&mut self, small: Vec<Marked>, far: Vec<Case>) -> Result<Vec<Marked>> {
        let mut all: Vec<(Case, Answer)> = Vec::new();
        for case in small.iter().map(|it| &it.0).chain(&far) {
            all.push((case.clone(), self.cases.answer(case)?));
        }
        self.cases.dice.rng.shuffle(&mut all);
        let (mut small, mut chosen) = (small.into_iter(), Vec::new());
        for (turn, case) in (1..).zip(telling_first(all)) {
            chosen.push((case, false));
            if turn % TELLING_FOR_A_SMALL_ONE == 0 {
                chosen.extend(small.next());
            }
        }
        let different = chosen.into_iter().unique_by(|it: &Marked| it.0.clone());
        Ok(different.take(SINGLE_CASES).collect())
    }

    fn test(&mut self, cases: Vec<Marked>) -> Result<Option<Failure<Case>>> {
        let each_run: usize = if self.is_single { 1 } else { CASES_IN_A_RUN };
        let mut progress = Progress::new(cases.len() as u64, "cases");
        for (done, run) in cases.chunks(each_run).enumerate() {
            let may_stop: bool = self.is_single && self.tried.count() >= FEWEST_SINGLE_CASES;
            if may_stop && progress.elapsed() > SINGLE_CASES_TIME {
                self.tried.has_run_out_of_time = true;
                break;
            }
            progress.set((done * each_run) as u64);
            let input: Vec<Case> = run.iter().map(|(case, _)| case.clone()).collect();
            if let Some(failure) = self.arena.test(&self.cases, input)? {
                return Ok(Some(failure));
            }
            for (case, is_small) in run {
                self.tried.add(case, *is_small, self.cases.answer(case)?);
            }
        }
        Ok(None)
    }
}
