//! `cargo xtask stress`: a user's program against a reference, on many inputs.
//!
//! The inputs come `from_bounds` or `from_generator`, and the `arena` plays each one.

mod arena;
mod from_bounds;
mod from_generator;
mod options;
mod save;
mod shrink;
mod sweep;

pub use options::Options;

use crate::new::has_starting_bounds;
use crate::terminal::say;
use crate::workspace::{Problem, Workspace};
use anyhow::{bail, Context, Result};
use arena::Arena;
use judgekit::{Helper, Program, Sample, Shape, Verdict};
use save::NewSample;
use std::process::ExitCode;
use std::time::Duration;

/// How long the search for a smaller failing input may take.
const SHRINKING_TIME: Duration = Duration::from_secs(10);

/// Where the inputs come from.
enum Source {
    Bounds(Shape),
    /// With the seeds of its largest inputs.
    Generator(Program, Vec<u64>),
}

/// How a run ends.
enum Finding {
    /// So many of what.
    Passed(usize, &'static str),
    /// The smallest failure, and among what the first one was found.
    Failed(Verdict, String),
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let problem: Problem = workspace.problem(&options.id)?;
    let new_sample = options.save.as_ref();
    let new_sample = new_sample.map(|name| NewSample::new(&problem.folder, name));
    let new_sample: Option<NewSample> = new_sample.transpose()?;
    let source: Source = source(workspace, &problem, options)?;
    let arena = Arena::new(workspace, &problem, options)?;
    let samples: Vec<Sample> = samples(&problem, options)?;
    judgekit::supervise()?;
    arena.check_reference(&samples)?;
    let seed: u64 = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let finding: Finding = match &source {
        Source::Bounds(shape) => from_bounds::run(&arena, shape, samples, seed, options)?,
        Source::Generator(generator, largest) => {
            from_generator::run(&arena, generator, largest, samples, seed, options)?
        }
    };
    let (failure, place) = match finding {
        Finding::Passed(count, what) => {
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

fn source(workspace: &Workspace, problem: &Problem, options: &Options) -> Result<Source> {
    let folder = &problem.folder;
    if let Some(command) = &options.generator {
        return Ok(Source::Generator(
            command.within(Helper::TIMEOUT),
            Vec::new(),
        ));
    }
    if let Some(generator) = folder.helper(Helper::Generator, &workspace.scratch())? {
        return Ok(Source::Generator(generator, folder.largest_seeds()?));
    }
    let Some(shape) = folder.shape()? else {
        bail!(
            "nothing describes the inputs of {0}: give their bounds in problems/{0}/Cargo.toml, \
             add problems/{0}/generator.rs, or use --generator",
            problem.id
        );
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
    let is_plausible: bool = samples.is_empty() || samples.iter().any(fits);
    let manifest: String = std::fs::read_to_string(&problem.package.manifest_path)?;
    let bounds: String = format!("the bounds in problems/{}/Cargo.toml", problem.id);
    let remedy: &str = "give the statement's, or add a generator";
    match (has_starting_bounds(&manifest), is_plausible) {
        (true, false) => bail!("{bounds} are still Nim's, and no sample fits them: {remedy}"),
        (true, true) => eprintln!("warning: {bounds} are still Nim's: {remedy}"),
        (false, false) => eprintln!("warning: no sample fits {bounds}; are they right?"),
        (false, true) => {}
    }
    Ok(())
}

/// The samples that a judge could give, and that `--max` allows.
fn samples(problem: &Problem, options: &Options) -> Result<Vec<Sample>> {
    if options.no_samples {
        return Ok(Vec::new());
    }
    let (mut samples, _) = problem.folder.samples_by_bounds()?;
    let count: usize = samples.len();
    samples.retain(|sample| options.allows(&sample.input));
    if samples.len() < count {
        eprintln!(
            "note: --max leaves out {} of the {count} samples",
            count - samples.len()
        );
    }
    Ok(samples)
}
