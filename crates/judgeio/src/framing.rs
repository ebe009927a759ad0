//! The ways in which judges mark where the cases end.

use crate::streams::Streams;
use crate::{writer, Answer, Input, Stop};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

/// Runs `solve` on each case of an input that starts with the number of cases.
pub fn counted(
    format: &str,
    mut solve: impl FnMut(&mut Input) -> Result<Answer, Stop>,
) -> ExitCode {
    run(format, |input| {
        for _ in 0..input.number("the number of cases")? {
            let answer = solve(input)?;
            input.answer(answer)?;
        }
        Ok(())
    })
}

/// Runs `solve` on each case up to the end of the input. It must read at least one token.
pub fn until_end(
    format: &str,
    mut solve: impl FnMut(&mut Input) -> Result<Answer, Stop>,
) -> ExitCode {
    run(format, |input| {
        while input.has_token()? {
            let answer = solve(input)?;
            input.answer(answer)?;
        }
        Ok(())
    })
}

/// Runs `solve` on each case up to one that starts with 0, or the end of the input.
///
/// The case's first number has been read, and is passed to `solve`.
pub fn until_zero(
    format: &str,
    mut solve: impl FnMut(u64, &mut Input) -> Result<Answer, Stop>,
) -> ExitCode {
    run(format, |input| {
        while input.has_token()? {
            let first = input.number("a case or the final 0")?;
            if first == 0 {
                break;
            }
            let answer = solve(first, input)?;
            input.answer(answer)?;
        }
        Ok(())
    })
}

/// Runs `solve` on each case up to one that starts with `N` zeros, as in `0 0`, or the end of the
/// input.
///
/// The case's first `N` numbers have been read, and are passed to `solve`.
pub fn until_zeros<const N: usize>(
    format: &str,
    mut solve: impl FnMut([u64; N], &mut Input) -> Result<Answer, Stop>,
) -> ExitCode {
    run(format, |input| {
        while input.has_token()? {
            let mut first = [0; N];
            for number in &mut first {
                *number = input.number("a case or the final zeros")?;
            }
            if first == [0; N] {
                break;
            }
            let answer = solve(first, input)?;
            input.answer(answer)?;
        }
        Ok(())
    })
}

/// Runs `solve` on an input that is one case.
pub fn single(format: &str, solve: impl FnOnce(&mut Input) -> Result<Answer, Stop>) -> ExitCode {
    run(format, |input| {
        let answer = solve(input)?;
        input.answer(answer)
    })
}

/// Lets `talk` hold the whole exchange with an interactive judge, which it answers with
/// [`Input::reply`]. It may speak first.
pub fn interactive(format: &str, talk: impl FnOnce(&mut Input) -> Result<(), Stop>) -> ExitCode {
    with_streams(format, |streams| Input::lend(streams, talk))
}

/// Runs `cases`, unless the input is empty.
fn run(format: &str, cases: impl FnOnce(&mut Input) -> Result<(), Stop>) -> ExitCode {
    with_streams(format, |streams| {
        if let Ok(true) = streams.wait_for_token() {
            Input::lend(streams, cases);
        }
    })
}

fn with_streams(format: &str, work: impl FnOnce(&mut Streams)) -> ExitCode {
    if io::stdin().is_terminal() {
        tell("input", format);
    }
    let mut streams = Streams::new(Box::new(io::stdin()), writer::stdout());
    work(&mut streams);
    match streams.finish() {
        Ok(None) => {}
        Ok(Some(warning)) => tell("warning", &warning),
        Err(error) => {
            tell("error", &error);
            return ExitCode::FAILURE;
        }
    }
    ExitCode::SUCCESS
}

/// Unlike `eprintln!`, this does not panic when stderr is closed.
fn tell(kind: &str, message: &str) {
    let _ = io::stderr().write_all(format!("{kind}: {message}\n").as_bytes());
}
