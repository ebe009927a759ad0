//! Judges one input, and words the result.

use super::program::{Ending, Program, Run};
use anyhow::{bail, Result};
use itertools::Itertools;
use std::fmt;

#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    WrongAnswer,
    Crash,
    TimeOut,
    EndlessOutput,
}

pub struct Failure {
    pub fault: Fault,
    pub input: String,
    pub expected: String,
    run: Run,
}

pub struct Referee {
    pub reference: Program,
    pub candidate: Program,
}

/// The lines that a judge compares: without trailing blanks, CRs, or blank lines at the end.
pub fn significant_lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

impl Referee {
    pub fn expected(&self, input: &str) -> Result<String> {
        let run = self.reference.run(input, 1 << 30)?;
        match run.ending {
            Ending::Exited(status) if status.success() && run.stderr.is_empty() => Ok(run.stdout),
            _ => bail!(
                "the workspace's own solution does not take an input made from its Cargo.toml\n\
                 input:\n{}stderr:\n{}",
                excerpt(input, (0, 0)),
                excerpt(&run.stderr, (0, 0))
            ),
        }
    }

    pub fn judge(&self, input: String) -> Result<Option<Failure>> {
        let expected = self.expected(&input)?;
        // Generous, so that megabytes of trailing blanks are still no difference.
        let run = self
            .candidate
            .run(&input, 4 * expected.len() + (16 << 20))?;
        let fault = match run.ending {
            Ending::TimedOut => Fault::TimeOut,
            Ending::TooMuchOutput => Fault::EndlessOutput,
            Ending::Exited(status) if !status.success() => Fault::Crash,
            _ if significant_lines(&run.stdout).eq(significant_lines(&expected)) => {
                return Ok(None)
            }
            _ => Fault::WrongAnswer,
        };
        Ok(Some(Failure {
            fault,
            input,
            expected,
            run,
        }))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Failure {
            input,
            expected,
            run,
            ..
        } = self;
        let lines = significant_lines(expected).zip(significant_lines(&run.stdout));
        let same_lines = lines
            .take_while(|(expected, actual)| expected == actual)
            .count();
        let [wanted, got] = [expected, &run.stdout]
            .map(|text| significant_lines(text).nth(same_lines).unwrap_or_default());
        let same_columns = wanted
            .chars()
            .zip(got.chars())
            .take_while(|(a, b)| a == b)
            .count();
        // A long line is shown from just before its first difference.
        let columns = if same_columns < SHOWN_COLUMNS {
            0
        } else {
            same_columns - 40
        };
        match (self.fault, run.ending) {
            (Fault::Crash, Ending::Exited(status)) => writeln!(f, "crash ({status})")?,
            (Fault::TimeOut, _) => writeln!(f, "time-out (--timeout allows longer)")?,
            (Fault::EndlessOutput, _) => writeln!(f, "too much output: it was cut off")?,
            _ if columns > 0 => writeln!(
                f,
                "wrong answer on line {}, column {} of the output",
                same_lines + 1,
                same_columns + 1
            )?,
            _ => writeln!(f, "wrong answer on line {} of the output", same_lines + 1)?,
        }
        let skipped = (same_lines.saturating_sub(SHOWN_LINES / 2), columns);
        write!(f, "input:\n{}", excerpt(input, (0, 0)))?;
        write!(
            f,
            "expected:\n{}actual:\n{}",
            excerpt(expected, skipped),
            excerpt(&run.stdout, skipped)
        )?;
        // What a stopped program had time to say differs from run to run.
        if matches!(run.ending, Ending::Exited(_)) && !run.stderr.is_empty() {
            write!(f, "stderr:\n{}", excerpt(&run.stderr, (0, 0)))?;
        }
        Ok(())
    }
}

const SHOWN_LINES: usize = 20;
const SHOWN_COLUMNS: usize = 500;

/// A screenful of `text` after so many lines and columns, with control characters escaped.
fn excerpt(text: &str, (skipped, columns): (usize, usize)) -> String {
    let show = |line: &str| {
        let escape = |c: char| match c.is_control() {
            true => c.escape_default().to_string(),
            false => c.to_string(),
        };
        let mut characters = line.trim_ascii_end().chars().skip(columns);
        let shown: String = characters
            .by_ref()
            .take(SHOWN_COLUMNS)
            .map(escape)
            .collect();
        let dots = |is_cut: bool| if is_cut { "..." } else { "" };
        format!(
            "{}{shown}{}\n",
            dots(columns > 0),
            dots(characters.next().is_some())
        )
    };
    let mut lines = text.lines().skip(skipped);
    let shown = lines.by_ref().take(SHOWN_LINES).map(show).join("");
    let before = if skipped > 0 { "...\n" } else { "" };
    let after = match lines.next() {
        Some(_) => "...\n",
        None if text.is_empty() => "(nothing)\n",
        None => "",
    };
    format!("{before}{shown}{after}")
}
