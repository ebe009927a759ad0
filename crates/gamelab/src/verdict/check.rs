//! `gamelab check`.

use super::cases::Cases;
use super::draw::{items_of, value_of};
use super::far::far;
use super::format::family;
use super::problem::{Arguments, Problem};
use super::report::{Difference, Tried};
use super::Case;
use crate::setup::Setup;
use crate::terminal::Progress;
use anyhow::{ensure, Result};
use itertools::Itertools;
use judgekit::{Arena, Failure, Framing, Parts, Program, Referee, Statement};
use rules::Parameter;
use std::ffi::OsString;
use std::io::Write;
use std::time::Duration;

const CASES_IN_A_RUN: usize = 1000;
/// The first run is short, so that a program that never works is soon reported.
const CASES_IN_THE_FIRST_RUN: usize = 20;
/// Where each case is a run, this many small ones come before all others.
const SINGLE_CASES_FIRST: usize = 40;
const SINGLE_CASES: usize = 2000;
const SINGLE_CASES_TIME: Duration = Duration::from_secs(6);
/// So many are run however long they take, or a pass on a busy machine would mean little.
const FEWEST_SINGLE_CASES: usize = 120;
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
    if family(&options.arguments.game) != "staircase" {
        problem.leave_out_empty_piles();
    }
    let has_table: bool = GAMES_WITH_TABLES.contains(&family(&options.arguments.game));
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
}

/// A case, and whether it is one of the small ones.
type Marked = (Case, bool);

impl Trial<'_> {
    fn run(&mut self) -> Result<Option<Failure<Case>>> {
        let is_single: bool = self.cases.problem.format.framing == Framing::Single;
        let mut small = self.cases.small()?.into_iter().map(|case| (case, true));
        let failure = if is_single {
            self.test(small.by_ref().take(SINGLE_CASES_FIRST).collect(), 1, None)?
        } else {
            match self.test(
                small.by_ref().take(CASES_IN_THE_FIRST_RUN).collect(),
                CASES_IN_A_RUN,
                None,
            )? {
                None => self.test(small.by_ref().collect(), CASES_IN_A_RUN, None)?,
                failure => failure,
            }
        };
        if failure.is_some() {
            return Ok(failure);
        }
        let far = far(&mut self.cases)?.into_iter().map(|case| (case, false));
        let failure = if is_single {
            let mixed: Vec<Marked> = far.interleave(small).take(SINGLE_CASES).collect();
            self.test(mixed, 1, Some(SINGLE_CASES_TIME))?
        } else {
            self.test(far.collect(), CASES_IN_A_RUN, None)?
        };
        ensure!(
            failure.is_some() || self.tried.count() > 0,
            "no input was found that `input`, `valid` and the layout allow, and that the search reaches"
        );
        Ok(failure)
    }

    /// Tests `cases`, so many in `each_run`, for at most `time`.
    fn test(
        &mut self,
        cases: Vec<Marked>,
        each_run: usize,
        time: Option<Duration>,
    ) -> Result<Option<Failure<Case>>> {
        let mut progress = Progress::new(cases.len() as u64, "cases");
        for (done, run) in cases.chunks(each_run).enumerate() {
            if done >= FEWEST_SINGLE_CASES && time.is_some_and(|time| progress.elapsed() > time) {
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

impl Statement for Cases<'_> {
    type Case = Case;

    fn input(&self, cases: &[Case]) -> Option<String> {
        let is_allowed: bool = cases.iter().all(|case| self.allows(case));
        is_allowed.then(|| self.problem.format.input(cases))
    }

    fn expected(&self, cases: &[Case], _: &str, _: Duration) -> Result<String> {
        let line = |case: &Case| Ok(self.problem.format.word(self.answer(case)?) + "\n");
        cases.iter().map(line).collect()
    }

    fn parts(&self, case: &Case) -> Parts {
        let parameters: &[Parameter] = &self.problem.format.layout.parameters;
        let items = parameters
            .iter()
            .zip(case)
            .map(|(each, value)| items_of(&each.kind, value));
        items
            .map(|it| it.into_iter().map_into().collect())
            .collect()
    }

    fn case_of(&self, parts: Parts) -> Option<Case> {
        let parameters: &[Parameter] = &self.problem.format.layout.parameters;
        let value = |(each, part): (&Parameter, Vec<i128>)| {
            value_of(&each.kind, part.into_iter().map(|it| it as i64).collect())
        };
        parameters.iter().zip(parts).map(value).collect()
    }
}
