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
use judgekit::{Arena, Helper, Program, Referee, Sample, Shape};
use reference::Reference;
use save::NewSample;
use std::process::ExitCode;
use std::time::Duration;
use trial::{Finding, Trial};

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let mut problem: Problem = workspace.problem(&options.id)?;
    problem.folder.is_interactive |= options.interactor.is_some();
    let new_sample = options.save.as_ref();
    let new_sample = new_sample.map(|name| NewSample::new(&problem.folder, name));
    let new_sample: Option<NewSample> = new_sample.transpose()?;
    let picky_judge = problem.judge()?.filter(|it| it.refuses_trailing_blanks);
    let source: Source = source(workspace, &problem, options)?;
    let trial: Trial = prepare(workspace, &problem, options)?;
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
    // A closed pipe must not turn the failure into a success.
    let _ = say(format_args!(
        "{failure}found among the {place}, with --seed {seed}"
    ));
    match new_sample {
        Some(sample) if arena.has_answered() => sample.save(&failure)?,
        Some(_) => {
            eprintln!("nothing was saved: the program answered no input, so check its command")
        }
        None => {}
    }
    Ok(ExitCode::FAILURE)
}

/// Builds what is needed, and checks the reference.
fn prepare<'a>(
    workspace: &Workspace,
    problem: &Problem,
    options: &'a Options,
) -> Result<Trial<'a>> {
    let judges_limit = Duration::from_millis(problem.folder.time_limit_ms()?.unwrap_or(1000));
    let timeout: Duration = options.timeout.unwrap_or(2 * judges_limit);
    let reference = Reference::new(workspace, problem, options, timeout)?;
    let helper = |given: &Option<Program>, helper: Helper| match given {
        Some(program) => Ok(Some(program.clone())),
        None => workspace.helper(problem, helper),
    };
    let referee = Referee {
        checker: helper(&options.checker, Helper::Checker)?,
        interactor: helper(&options.interactor, Helper::Interactor)?,
    };
    let samples: Vec<Sample> = samples(problem, options)?;
    judgekit::supervise()?;
    reference.check(&referee, &samples)?;
    let command = options.command.clone();
    Ok(Trial {
        arena: Arena::new(Program { command, timeout }, referee),
        reference,
        samples,
        seed: options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000)),
        options,
    })
}

fn source(workspace: &Workspace, problem: &Problem, options: &Options) -> Result<Source> {
    if let Some(generator) = &options.generator {
        return Ok(Source::Generator(generator.clone(), Vec::new()));
    }
    let shape: Shape = match Source::of(workspace, problem)? {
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

/// The samples that a judge could give, and that `--max` allows.
fn samples(problem: &Problem, options: &Options) -> Result<Vec<Sample>> {
    if options.no_samples {
        return Ok(Vec::new());
    }
    let mut samples: Vec<Sample> = problem.folder.samples_within_bounds()?;
    let count: usize = samples.len();
    samples.retain(|sample| options.allows(&sample.input));
    let left_out: usize = count - samples.len();
    if left_out > 0 {
        eprintln!("note: --max leaves out {left_out} of the {count} samples");
    }
    Ok(samples)
}
