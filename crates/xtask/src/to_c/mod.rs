//! `cargo xtask bundle --c`: a problem's Rust as one C file, for a judge that takes no Rust.
//!
//! `refusals` turns away what would go wrong in silence, `narrow` guards what remains, and `compiler`
//! makes WebAssembly of it, which `module` reads.
//! `body` runs each function's instructions on a `machine` whose
//! `value`s are C expressions, made by `arithmetic`, and so gets its `statement`s. `program` joins
//! the functions and `data` that are reached to the hand-written `runtime`. `trial` runs the result.

mod arithmetic;
mod body;
mod compiler;
mod data;
mod guards;
mod machine;
mod module;
mod narrow;
mod program;
mod refusals;
mod runtime;
mod statement;
mod trial;
mod value;

pub use compiler::check_target;
pub use trial::check;

use crate::workspace::Problem;
use anyhow::Result;

const HOST: &str = include_str!("../../stand-in/wasm/host.rs");
const WIDTH: &str = include_str!("../../stand-in/wasm/width.rs");

/// From the fastest code to the smallest.
const OPT_LEVELS: [&str; 3] = ["3", "s", "z"];

/// What to aim for where a judge's own limit is not known.
const USUAL_SOURCE_LIMIT: usize = 65_536;

/// What Linux gives a program.
const LARGEST_STACK_KB: u64 = 8192;

/// A line of the comment shows so many characters at most, if the whole does not fit.
const CUT_LINE: usize = 120;
const CUT_END: &str = " * ... cut to fit the source limit\n */\n";

/// The C of `solution` over its `libraries`, leaving `spare` bytes below the judge's limit if it can.
pub fn translate(
    problem: &Problem,
    header: &str,
    solution: &str,
    libraries: &str,
    spare: usize,
) -> Result<String> {
    let rust: String = format!("{solution}\n{libraries}\n");
    refusals::check(&rust)?;
    check_target()?;
    let rust: String = format!(
        "{}mod generated_c_host {{\n{HOST}}}\nmod generated_c_width {{\n{WIDTH}}}\n",
        narrow::guard(&rust)?
    );
    let stack_bytes: u64 = stack_kb(problem)? * 1024;
    let limit: Option<usize> = problem.judge()?.and_then(|judge| judge.source_limit);
    let room: usize = limit.unwrap_or(USUAL_SOURCE_LIMIT).saturating_sub(spare);
    let edition: &str = problem.package.edition.as_str();
    let talks: bool = libraries.contains("fn reply(") || problem.folder.is_interactive;
    let mut code = String::new();
    for opt_level in OPT_LEVELS {
        let wasm: Vec<u8> = compiler::compile(&rust, edition, opt_level, stack_bytes)?;
        code = program::translate(&wasm, stack_bytes, talks)?;
        if code.len() <= room {
            break;
        }
    }
    Ok(comment(header, solution, room.saturating_sub(code.len())) + &code)
}

/// A judge may count the stack though it is not used, so it gets an eighth of the memory at most.
fn stack_kb(problem: &Problem) -> Result<u64> {
    let share: Option<u64> = problem.folder.memory_limit_kb()?.map(|limit| limit / 8);
    Ok(share.map_or(LARGEST_STACK_KB, |it| it.clamp(64, LARGEST_STACK_KB)))
}

/// The comment at the top, with as much of the solution as fits in `room` bytes.
fn comment(header: &str, solution: &str, room: usize) -> String {
    let text: String = format!(
        "{header}// The C below was translated from this Rust and the library code that it uses.\n\n{solution}"
    );
    let starred = |line: &str| format!(" * {line}").trim_end().to_owned() + "\n";
    let lines: Vec<String> = text.lines().map(defuse).collect();
    let whole: String = lines.iter().map(|it| starred(it)).collect();
    let whole: String = format!("/*\n{whole} */\n");
    if whole.len() <= room {
        return whole;
    }
    let mut shown: String = "/*\n".to_owned();
    for line in &lines {
        let cut: Option<String> = line.get(..CUT_LINE).map(|start| format!("{start} ..."));
        let line: String = starred(cut.as_ref().unwrap_or(line));
        if shown.len() + line.len() + CUT_END.len() > room {
            break;
        }
        shown += &line;
    }
    shown += CUT_END;
    if shown.len() <= room {
        shown
    } else {
        String::new()
    }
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
