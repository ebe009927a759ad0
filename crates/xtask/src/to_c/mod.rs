//! `cargo xtask bundle --c`: a problem's Rust as one C file, for a judge that takes no Rust.
//!
//! `refusals` turns away what would go wrong in silence, and `compiler` makes WebAssembly of the
//! rest, which `module` reads. `body` runs each function's instructions on a `machine` whose
//! `value`s are C expressions, made by `arithmetic`, and so gets its `statement`s. `program` joins
//! the functions and `data` that are reached to the hand-written `runtime`.

mod arithmetic;
mod body;
mod compiler;
mod data;
mod machine;
mod module;
mod program;
mod refusals;
mod runtime;
mod statement;
mod value;

pub use compiler::check_target;

use crate::bundle;
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result};
use judgekit::{CCompiler, Program, Referee, Sample};
use std::time::Duration;

const STREAMS: &str = include_str!("../../stand-in/wasm/streams.rs");
const HOST: &str = include_str!("../../stand-in/wasm/host.rs");

/// From the fastest code to the smallest.
const OPT_LEVELS: [&str; 3] = ["3", "s", "z"];

/// What to aim for where a judge's own limit is not known.
const USUAL_SOURCE_LIMIT: usize = 65_536;

/// What Linux gives a program.
const LARGEST_STACK_KB: u64 = 8192;

const TIME_FOR_A_SAMPLE: Duration = Duration::from_secs(60);

/// The C file of `problem`, checked against its judge's source limit and on its samples.
pub fn generate(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let checked = || -> Result<String> {
        let text: String = translate(workspace, problem)?;
        bundle::check_size(problem, &text)?;
        check_samples(workspace, problem, &text)?;
        Ok(text)
    };
    checked().with_context(|| format!("cannot make C of {}", problem.id))
}

fn translate(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let (solution, libraries) = bundle::with_streams(workspace, problem, STREAMS)?;
    let rust: String = format!("{solution}\n{libraries}\n");
    refusals::check(&rust)?;
    if runtime::words(&solution).any(|word| word == "usize" || word == "isize") {
        let id: &str = problem.id;
        eprintln!("note: in the C of {id}, usize has 32 bits: keep larger values in u64");
    }
    let rust: String = format!("{rust}mod generated_c_host {{\n{HOST}}}\n");
    let stack_bytes: u64 = stack_kb(problem)? * 1024;
    let limit: Option<usize> = problem.judge()?.and_then(|judge| judge.source_limit);
    let edition: &str = problem.package.edition.as_str();
    check_target()?;
    let comment: String = comment(problem, &solution)?;
    let mut text = String::new();
    for opt_level in OPT_LEVELS {
        let wasm: Vec<u8> = compiler::compile(&rust, edition, opt_level, stack_bytes)?;
        text = comment.clone() + &program::translate(&wasm, stack_bytes)?;
        if text.len() <= limit.unwrap_or(USUAL_SOURCE_LIMIT) {
            break;
        }
    }
    Ok(text)
}

fn check_samples(workspace: &Workspace, problem: &Problem, text: &str) -> Result<()> {
    let id: &str = problem.id;
    let Some(compiler) = CCompiler::find() else {
        eprintln!("note: the C of {id} was not built or run; that needs cc, gcc or clang");
        return Ok(());
    };
    let folder = tempfile::tempdir()?;
    let source = folder.path().join(format!("{id}.c"));
    std::fs::write(&source, text)?;
    let executable = compiler.compile(&["-O1"], &source, folder.path())?;
    let samples: Vec<Sample> = problem.folder.samples()?;
    if samples.is_empty() {
        eprintln!("note: the C of {id} was built but not run, since it has no samples");
    }
    let referee = Referee::of(&problem.folder, &workspace.scratch())?;
    referee.pass_samples(&Program::new(executable, TIME_FOR_A_SAMPLE), &samples)
}

/// A judge may count the stack though it is not used, so it gets an eighth of the memory at most.
fn stack_kb(problem: &Problem) -> Result<u64> {
    let share: Option<u64> = problem.folder.memory_limit_kb()?.map(|limit| limit / 8);
    Ok(share.map_or(LARGEST_STACK_KB, |it| it.clamp(64, LARGEST_STACK_KB)))
}

/// The comment at the top, which shows the solution.
fn comment(problem: &Problem, solution: &str) -> Result<String> {
    let command: String = format!("cargo xtask bundle {} --c", problem.id);
    let text: String = bundle::header(problem, &command)?
        + "// The C below was translated from this Rust and the library code that it uses.\n\n"
        + solution.trim();
    let line = |line: &str| format!(" * {}", defuse(line)).trim_end().to_owned() + "\n";
    let lines: String = text.lines().map(line).collect();
    Ok(format!("/*\n{lines} */\n"))
}

/// `line` in ASCII, with a blank in whatever C would take for a comment's start or end or for a
/// trigraph. A backslash at its end is harmless, since the next line starts with a blank.
fn defuse(line: &str) -> String {
    let mut text = String::new();
    for character in line.chars() {
        match (text.chars().last(), character) {
            (Some('*'), '/') | (Some('/'), '*') | (Some('?'), '?') => text.extend([' ', character]),
            (_, ' '..='~' | '\t') => text.push(character),
            _ => text.extend(character.escape_unicode()),
        }
    }
    text
}
