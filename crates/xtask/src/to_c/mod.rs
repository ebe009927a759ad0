//! `cargo xtask bundle --c`: a problem's Rust as one C file, for a judge that takes no Rust.
//!
//! `refusals` turns away what would go wrong in silence, and `compiler` makes WebAssembly of the
//! rest, which `module` reads. `body` turns each function into `statement`s over `value`s, with
//! `arithmetic` for the single instructions. `program` joins those that are reached to `runtime`.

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

use crate::bundle;
use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result};

const STREAMS: &str = include_str!("../../stand-in/wasm/streams.rs");
const HOST: &str = include_str!("../../stand-in/wasm/host.rs");

/// What Linux gives a program.
const LARGEST_STACK_KB: u64 = 8192;

/// The C file of `problem`, within its judge's source limit.
pub fn generate(workspace: &Workspace, problem: &Problem) -> Result<String> {
    let checked = || -> Result<String> {
        let (solution, libraries) = bundle::with_streams(workspace, problem, STREAMS)?;
        let rust: String = format!("{solution}\n{libraries}\n");
        refusals::check(&rust)?;
        let rust: String = format!("{rust}mod generated_c_host {{\n{HOST}}}\n");
        let stack_bytes: u64 = stack_kb(problem)? * 1024;
        let at_level = |opt_level: &str| -> Result<String> {
            let wasm: Vec<u8> = compiler::compile(&rust, opt_level, stack_bytes)?;
            Ok(comment(problem, &solution)? + &program::translate(&wasm, stack_bytes)?)
        };
        let mut text: String = at_level("s")?;
        if bundle::check_size(problem, &text).is_err() {
            // Smaller still, but slower.
            text = at_level("z")?;
        }
        bundle::check_size(problem, &text)?;
        Ok(text)
    };
    checked().with_context(|| format!("cannot make C of {}", problem.id))
}

/// A judge may count the stack though it is not used, so it gets an eighth of the memory at most.
fn stack_kb(problem: &Problem) -> Result<u64> {
    let share: Option<u64> = problem.folder.memory_limit_kb()?.map(|limit| limit / 8);
    Ok(share.map_or(LARGEST_STACK_KB, |it| it.clamp(64, LARGEST_STACK_KB)))
}

/// The comment at the top, which shows the solution.
fn comment(problem: &Problem, solution: &str) -> Result<String> {
    let header: String =
        bundle::header(problem, &format!("cargo xtask bundle {} --c", problem.id))?;
    let text: String = format!(
        "{header}// The C below is this Rust and the library code that it uses, translated by a program.\n\n{}",
        solution.trim()
    );
    let line = |line: &str| format!(" * {}", defuse(line)).trim_end().to_owned() + "\n";
    Ok(format!(
        "/*\n{} */\n",
        text.lines().map(line).collect::<String>()
    ))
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
