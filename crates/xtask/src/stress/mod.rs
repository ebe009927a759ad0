//! `cargo xtask stress`: a user's program against the workspace's solution.

mod program;
mod shrink;
mod verdict;

use crate::generate::{pack, tiny, Generator};
use crate::shape::{Case, Shape};
use crate::terminal::{progress, say};
use crate::workspace::{Problem, Workspace};
use anyhow::{ensure, Context, Result};
use program::Program;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;
use verdict::{significant_lines, Failure, Referee};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  cargo xtask stress poj1067 -- ./a.out\n  \
    cargo xtask stress cses1730 --seed 7 --save my_bug -- python3 nim.py")]
pub struct Options {
    /// The problem
    id: String,
    /// Repeat the run that printed this seed [default: a new one]
    #[arg(long)]
    seed: Option<u64>,
    /// Keep a failing input as the sample NAME
    #[arg(long, value_name = "NAME")]
    save: Option<String>,
    /// Time allowed for one input [default: twice the judge's limit, or 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Try N times as many borderline and random cases
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Leave the samples out
    #[arg(long)]
    no_samples: bool,
    /// Your program and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text
        .parse()
        .ok()
        .and_then(|it| Duration::try_from_secs_f64(it).ok());
    duration
        .filter(|it| !it.is_zero())
        .ok_or("expected a positive number, such as 0.5")
}

/// An input, and where it came from.
struct Trial {
    stage: &'static str,
    text: String,
    cases: Vec<Case>,
}

pub fn run(workspace: &Workspace, options: &Options) -> Result<ExitCode> {
    let problem = workspace.problem(&options.id)?;
    let shape = &problem.facts.input;
    let save_as = options
        .save
        .as_ref()
        .map(|name| new_sample(&problem, name))
        .transpose()?;
    let judges_limit = Duration::from_millis(problem.facts.time_limit_ms.unwrap_or(1000));
    let referee = Referee {
        reference: Program {
            command: vec![workspace.build(&["--package", problem.id])?.into()],
            timeout: Duration::from_secs(60),
        },
        candidate: Program {
            command: options.command.clone(),
            timeout: options.timeout.unwrap_or(2 * judges_limit),
        },
    };
    program::prepare()?;
    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    let mut generator = Generator::new(shape, seed);
    let mut passed = 0;
    for round in 0..options.rounds {
        let mut trials = Vec::new();
        if round == 0 && !options.no_samples {
            trials = sample_trials(&problem, &referee)?;
        }
        trials.extend(generated_trials(shape, &mut generator, round == 0));
        let bar = progress(trials.len());
        for Trial { stage, text, cases } in trials {
            bar.set_message(format!("{stage}; {passed} cases passed"));
            if let Some(failure) = referee.judge(text)? {
                let failure = shrink::shrink(&referee, shape, cases, failure, &bar)?;
                bar.finish_and_clear();
                let saved = save_as.map(|files| save(&failure, &files)).transpose();
                // A closed pipe must not turn the failure into a success.
                let _ = say(format_args!(
                    "{failure}found among the {stage}, with --seed {seed}"
                ));
                return saved.map(|_| ExitCode::FAILURE);
            }
            passed += cases.len();
            bar.inc(1);
        }
    }
    say(format_args!("{passed} cases passed, with --seed {seed}"))?;
    Ok(ExitCode::SUCCESS)
}

/// The samples that a judge could give: tidy, and within the statement's bounds.
fn sample_trials(problem: &Problem, referee: &Referee) -> Result<Vec<Trial>> {
    let mut trials = Vec::new();
    for path in problem.samples() {
        let read = |path: PathBuf| {
            let bytes = fs::read(&path).with_context(|| format!("cannot read {}", path.display()));
            bytes.map(|bytes| String::from_utf8_lossy(&bytes).replace("\r\n", "\n"))
        };
        let text = read(path.clone())?;
        let Some(cases) = problem.facts.input.parse(&text) else {
            continue;
        };
        let (stored, computed) = (read(path.with_extension("out"))?, referee.expected(&text)?);
        ensure!(
            significant_lines(&stored).eq(significant_lines(&computed)),
            "the workspace's own solution fails the sample {}",
            path.display()
        );
        trials.push(Trial {
            stage: "samples",
            text,
            cases,
        });
    }
    Ok(trials)
}

fn generated_trials(shape: &Shape, generator: &mut Generator, first_round: bool) -> Vec<Trial> {
    // Starting the program is the main cost, so each stage is sized by its number of inputs.
    let inputs: usize = if shape.max_cases() < 100 { 40 } else { 15 };
    let mut trials = Vec::new();
    let mut add = |stage, inputs: Vec<Vec<Case>>| {
        trials.extend(inputs.into_iter().map(|cases| Trial {
            stage,
            text: shape.render(&cases),
            cases,
        }));
    };
    if first_round {
        let smallest = tiny(shape, shape.max_cases().saturating_mul(inputs).min(5000));
        add("tiny cases", pack(shape, smallest.into_iter()).collect());
        add(
            "borderline cases",
            pack(shape, generator.landmarks().into_iter())
                .take(2 * inputs)
                .collect(),
        );
    }
    add(
        "borderline cases",
        pack(shape, std::iter::repeat_with(|| generator.borderline()))
            .take(inputs)
            .collect(),
    );
    add(
        "random cases",
        pack(shape, std::iter::repeat_with(|| generator.random()))
            .take(inputs / 2)
            .collect(),
    );
    if first_round {
        add("largest inputs", generator.largest_inputs());
    }
    trials
}

/// The two files of a sample that does not exist yet.
fn new_sample(problem: &Problem, name: &str) -> Result<[PathBuf; 2]> {
    let is_plain = |c: char| c.is_alphanumeric() || c == '_' || c == '-';
    ensure!(
        !name.is_empty() && name.chars().all(is_plain),
        "--save {name:?}: a sample's name has only letters, digits, _ and -"
    );
    let files =
        ["in", "out"].map(|end| problem.folder.join("samples").join(format!("{name}.{end}")));
    for file in &files {
        ensure!(
            !file.exists(),
            "--save {name}: {} exists already",
            file.display()
        );
    }
    Ok(files)
}

fn save(failure: &Failure, files: &[PathBuf; 2]) -> Result<()> {
    for (path, text) in files.iter().zip([&failure.input, &failure.expected]) {
        fs::create_dir_all(path.with_file_name(""))
            .and_then(|()| File::create_new(path)?.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
        eprintln!("saved {}", path.display());
    }
    Ok(())
}
