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
                excerpt(input, 0),
                excerpt(&run.stderr, 0)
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
        match (self.fault, run.ending) {
            (Fault::Crash, Ending::Exited(status)) => writeln!(f, "crash ({status})")?,
            (Fault::TimeOut, _) => writeln!(f, "time-out (--timeout allows longer)")?,
            (Fault::EndlessOutput, _) => writeln!(f, "too much output: it was cut off")?,
            _ => writeln!(f, "wrong answer on line {} of the output", same_lines + 1)?,
        }
        let skipped = same_lines.saturating_sub(SHOWN_LINES / 2);
        write!(f, "input:\n{}", excerpt(input, 0))?;
        write!(
            f,
            "expected:\n{}actual:\n{}",
            excerpt(expected, skipped),
            excerpt(&run.stdout, skipped)
        )?;
        // What a stopped program had time to say differs from run to run.
        if matches!(run.ending, Ending::Exited(_)) && !run.stderr.is_empty() {
            write!(f, "stderr:\n{}", excerpt(&run.stderr, 0))?;
        }
        Ok(())
    }
}

const SHOWN_LINES: usize = 20;
const SHOWN_COLUMNS: usize = 500;

/// A screenful of `text` after `skipped` lines, with control characters escaped.
fn excerpt(text: &str, skipped: usize) -> String {
    let show = |line: &str| {
        let escape = |c: char| {
            if c.is_control() {
                c.escape_default().to_string()
            } else {
                c.into()
            }
        };
        let start: String = line
            .trim_ascii_end()
            .chars()
            .take(SHOWN_COLUMNS)
            .map(escape)
            .collect();
        let is_cut = line.trim_ascii_end().chars().nth(SHOWN_COLUMNS).is_some();
        start + if is_cut { "...\n" } else { "\n" }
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
