use crate::streams::run;
use crate::{Answer, Input};
use std::process::ExitCode;

type Solved = Result<Answer, String>;

/// Runs `solve` on each case of an input that starts with the number of cases.
pub fn counted(format: &str, mut solve: impl FnMut(&mut Input) -> Solved) -> ExitCode {
    run(format, |input| {
        let count = if input.peek().is_none() { 0 } else { input.number("the case count")? };
        (0..count).try_for_each(|_| solve(input).map(|answer| input.answers.push(answer.0)))
    })
}

/// Runs `solve` on each case up to the end of the input.
pub fn until_end(format: &str, mut solve: impl FnMut(&mut Input) -> Solved) -> ExitCode {
    run(format, |input| {
        while input.peek().is_some() {
            solve(input).map(|answer| input.answers.push(answer.0))?;
        }
        Ok(())
    })
}

/// Runs `solve` on each case, given its first number, until that is 0 or the input ends.
pub fn until_zero(format: &str, mut solve: impl FnMut(u64, &mut Input) -> Solved) -> ExitCode {
    run(format, |input| {
        while input.peek().is_some() {
            let first @ 1.. = input.number("a case or the final 0")? else { break };
            solve(first, input).map(|answer| input.answers.push(answer.0))?;
        }
        Ok(())
    })
}

/// Runs `solve` on each case, given its first `N` numbers, until those are 0 or the input ends.
pub fn until_zeros<const N: usize>(
    format: &str,
    mut solve: impl FnMut([u64; N], &mut Input) -> Solved,
) -> ExitCode {
    run(format, |input| {
        while input.peek().is_some() {
            let mut first: [u64; N] = [0; N];
            for number in &mut first {
                *number = input.number("a case or the final zeros")?;
            }
            if first == [0; N] {
                break;
            }
            solve(first, input).map(|answer| input.answers.push(answer.0))?;
        }
        Ok(())
    })
}

/// Runs `solve` on an input that is one case.
pub fn single(format: &str, solve: impl FnOnce(&mut Input) -> Solved) -> ExitCode {
    run(format, |input| match input.peek() {
        Some(_) => solve(input).map(|answer| input.answers.push(answer.0)),
        None => Ok(()),
    })
}

/// Lets `talk` hold the whole exchange with the judge.
pub fn interactive(format: &str, talk: impl FnOnce(&mut Input) -> Result<(), String>) -> ExitCode {
    run(format, talk)
}
