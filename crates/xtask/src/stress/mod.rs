//! `cargo xtask stress`: a user's program against a reference, on many inputs.
//!
//! The inputs come `from_bounds` or `from_generator`, and the answers from the `reference`.
//! judgekit runs, compares and shrinks.

mod from_bounds;
mod from_generator;
mod options;
mod reference;
mod save;
mod sweep;
mod trial;

pub use options::Options;

use crate::inputs::Source;
use crate::terminal::say;
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, ensure, Context, Result};
use judgekit::{Sample, Shape};
use save::NewSample;
use std::process::ExitCode;
use trial::{Finding, Trial};

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let mut problem: Problem = workspace.problem(&options.id)?;
    problem.folder.is_interactive |= options.interactor.is_some();
    let save = |name: &String| NewSample::new(&problem.folder, name);
    let new_sample: Option<NewSample> = options.save.as_ref().map(save).transpose()?;
    let picky_judge = problem.judge()?.filter(|it| it.refuses_trailing_blanks);
    let source: Source = source(&problem, options)?;
    let trial: Trial = Trial::prepare(&problem, options)?;
    let finding: Finding = match &source {
        Source::Bounds(shape) => from_bounds::run(&trial, shape)?,
        Source::Generator(generator, largest) => from_generator::run(&trial, generator, largest)?,
    };
    let Trial { arena, seed, .. } = trial;
    if let Some(judge) = picky_judge.filter(|_| arena.has_trailing_blanks()) {
        eprintln!("warning: a line of your output ends with a blank, which {} probably refuses as a presentation error", judge.name);
    }
    let (failure, place) = match finding {
        Finding::Passed(count, what) => {
            ensure!(
                arena.has_answered(),
                "the program printed nothing for any input, and that passed, so nothing was tested"
            );
            say(format_args!("{count} {what} passed, with --seed {seed}"))?;
            return Ok(ExitCode::SUCCESS);
        }
        Finding::Failed(failure, place) => (failure, place),
    };
    let report: String = format!("{failure}found among the {place}, with --seed {seed}");
    // A closed pipe must not turn the failure into a success.
    let _ = say(report);
    match new_sample {
        Some(sample) if arena.has_answered() => sample.save(&failure)?,
        Some(_) => {
            eprintln!("nothing was saved: the program answered no input, so check its command")
        }
        None => {}
    }
    Ok(ExitCode::FAILURE)
}

fn source(problem: &Problem, options: &Options) -> Result<Source> {
    if let Some(generator) = &options.generator {
        return Ok(Source::Generator(generator.clone(), Vec::new()));
    }
    let shape: Shape = match Source::of(problem)? {
        Some(Source::Bounds(shape)) => shape,
        Some(generator) => return Ok(generator),
        None => bail!(
            "nothing describes the inputs of {0}: fill in `numbers` or `list` under \
             [package.metadata.problem.input] in problems/{0}/Cargo.toml, add problems/{0}/generator.rs, or use --generator",
            problem.id
        ),
    };
    check_bounds(problem, &shape)?;
    let Some(most) = options.max else {
        return Ok(Source::Bounds(shape));
    };
    let capped = shape.capped(most).map(Source::Bounds);
    capped.with_context(|| format!("--max {most} leaves no input"))
}

/// Inputs in another problem's format would test nothing, and could well pass.
fn check_bounds(problem: &Problem, shape: &Shape) -> Result<()> {
    let samples: Vec<Sample> = problem.folder.samples()?;
    let fits = |sample: &Sample| shape.parse(&sample.input).is_some();
    ensure!(
        samples.is_empty() || samples.iter().any(fits),
        "no sample fits the bounds in problems/{}/Cargo.toml, so they may be another problem's: \
         give the statement's, or add a sample that keeps them",
        problem.id
    );
    Ok(())
}
