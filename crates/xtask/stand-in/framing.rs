use crate::streams::run;
use crate::{Answer, Input, Stop};
use std::process::ExitCode;

type Solved = Result<Answer, Stop>;

/// Runs `solve` on each case of an input that starts with the number of cases.
pub fn counted(_format: &str, mut solve: impl FnMut(&mut Input) -> Solved) -> ExitCode {
    run(|input| {
        let count: u64 = input.number("the number of cases")?;
        (0..count).try_for_each(|_| solve(input).map(|answer| input.answers.push(answer.0)))
    })
}

/// Runs `solve` on each case up to the end of the input.
pub fn until_end(_format: &str, mut solve: impl FnMut(&mut Input) -> Solved) -> ExitCode {
    run(|input| {
        while input.tokens.peek().is_some() {
            let answer: Answer = solve(input)?;
            input.answers.push(answer.0);
        }
        Ok(())
    })
}

/// Runs `solve` on each case, given its first number, until that is 0 or the input ends.
pub fn until_zero(_format: &str, mut solve: impl FnMut(u64, &mut Input) -> Solved) -> ExitCode {
    run(|input| {
        while input.tokens.peek().is_some() {
            let answer: Answer = match input.number("a case or the final 0")? {
                0 => break,
                first => solve(first, input)?,
            };
            input.answers.push(answer.0);
        }
        Ok(())
    })
}

/// Runs `solve` on each case, given its first `N` numbers, until those are 0 or the input ends.
pub fn until_zeros<const N: usize>(
    _format: &str,
    mut solve: impl FnMut([u64; N], &mut Input) -> Solved,
) -> ExitCode {
    run(|input| {
        while input.tokens.peek().is_some() {
            let mut first: [u64; N] = [0; N];
            for number in &mut first {
                *number = input.number("a case or the final zeros")?;
            }
            if first == [0; N] {
                break;
            }
            let answer: Answer = solve(first, input)?;
            input.answers.push(answer.0);
        }
        Ok(())
    })
}

/// Runs `solve` on an input that is one case.
pub fn single(_format: &str, solve: impl FnOnce(&mut Input) -> Solved) -> ExitCode {
    run(|input| solve(input).map(|answer| input.answers.push(answer.0)))
}
