//! Judges one output, and words the result.

use crate::excerpt::{excerpt, excerpt_from, SHOWN_COLUMNS, SHOWN_LINES};
use crate::{Ending, Folder, Helper, Program, Run, Sample};
use anyhow::{bail, Result};
use std::fmt;
use std::path::Path;

/// What went wrong with a program.
#[derive(Clone, Copy, PartialEq)]
pub enum Fault {
    /// It printed something else, or the checker refused it.
    WrongAnswer,
    /// It ended with a signal or an exit code other than 0.
    Crash,
    /// It was stopped when its time ran out.
    TimeOut,
    /// It was stopped for printing too much.
    EndlessOutput,
}

/// How a program did on one input. A failure displays as a report.
pub struct Verdict {
    /// Nothing, if the program passed.
    pub fault: Option<Fault>,
    /// What the program was given.
    pub input: String,
    /// A right answer.
    pub expected: String,
    /// What the program did.
    pub run: Run,
    /// What the checker said in refusing the output.
    objection: Option<String>,
}

/// Decides whether an output is right.
pub struct Referee {
    /// Without one, an output must have the answer's lines.
    pub checker: Option<Program>,
}

/// The exit code with which a testlib checker blames itself or the answer.
const CHECKER_FAILED: i32 = 3;

/// The lines that a judge compares: without trailing blanks, CRs, or blank lines at the end.
fn significant_lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

impl Referee {
    /// The referee of the problem in `folder`. Its checker, if any, is built under `scratch`.
    pub fn of(folder: &Folder, scratch: &Path) -> Result<Referee> {
        let checker = folder.helper(Helper::Checker, scratch)?;
        Ok(Referee { checker })
    }

    /// Runs `program` on `input`, for which `expected` is a right answer.
    pub fn judge(&self, program: &Program, input: String, expected: String) -> Result<Verdict> {
        // Generous, so that megabytes of trailing blanks are still no difference.
        let run: Run = program.run(&input, 4 * expected.len() + (16 << 20))?;
        let mut objection: Option<String> = None;
        let fault = match (run.ending, &self.checker) {
            (Ending::TimedOut, _) => Some(Fault::TimeOut),
            (Ending::TooMuchOutput, _) => Some(Fault::EndlessOutput),
            (Ending::Exited(status), _) if !status.success() => Some(Fault::Crash),
            (_, Some(checker)) => {
                objection = check(checker, &input, &run.stdout, &expected)?;
                objection.is_some().then_some(Fault::WrongAnswer)
            }
            _ if significant_lines(&run.stdout).eq(significant_lines(&expected)) => None,
            _ => Some(Fault::WrongAnswer),
        };
        Ok(Verdict {
            fault,
            input,
            expected,
            run,
            objection,
        })
    }

    /// A report of the first of `samples` that `program` fails. An error is not the program's.
    pub fn failed_sample(&self, program: &Program, samples: &[Sample]) -> Result<Option<String>> {
        for sample in samples {
            let verdict = self.judge(program, sample.input.clone(), sample.output.clone())?;
            let report: String = match verdict.fault {
                None => continue,
                // Only stress has the flag that a time-out's report names.
                Some(Fault::TimeOut) => format!("no end after {:?}", program.timeout),
                Some(_) => verdict.to_string(),
            };
            let file = sample.path.display();
            return Ok(Some(format!(
                "the sample {file} fails: {}",
                report.trim_end()
            )));
        }
        Ok(None)
    }

    /// The same report, as an error.
    pub fn pass_samples(&self, program: &Program, samples: &[Sample]) -> Result<()> {
        self.failed_sample(program, samples)?
            .map_or(Ok(()), |report| bail!(report))
    }
}

/// The checker's objection to `output`, if it has one.
fn check(checker: &Program, input: &str, output: &str, answer: &str) -> Result<Option<String>> {
    let folder = tempfile::tempdir()?;
    let files = ["input", "output", "answer"].map(|name| folder.path().join(name));
    let run_on = |output: &str| -> Result<Run> {
        for (file, text) in files.iter().zip([input, output, answer]) {
            std::fs::write(file, text)?;
        }
        checker.with_arguments(&files).run_as("the checker", "")
    };
    let fail = |how: &str, run: &Run| {
        let (ending, input, said) = (run.ending, excerpt(input), excerpt(&run.said()));
        bail!(
            "the checker {how} ({ending})\ninput:\n{input}it said:\n{}",
            said.trim_end()
        )
    };
    let run: Run = run_on(output)?;
    match run.exit_code() {
        Some(0) => return Ok(None),
        Some(CHECKER_FAILED) | None => return fail("failed", &run),
        Some(_) => {}
    }
    // A checker that cannot start or that crashes may exit with any code, but then it always does.
    let on_answer: Run = run_on(answer)?;
    if on_answer.exit_code() != Some(0) {
        return fail("refuses the expected answer too", &on_answer);
    }
    Ok(Some(run.said()))
}

impl Verdict {
    /// How many lines, and then how many characters, agree with the expected answer.
    fn agreement(&self) -> (usize, usize) {
        let texts: [&str; 2] = [&self.expected, &self.run.stdout];
        let [expected, actual] = texts.map(significant_lines);
        let lines: usize = expected.zip(actual).take_while(|(a, b)| a == b).count();
        let [expected, actual] = texts.map(|text| {
            significant_lines(text)
                .nth(lines)
                .unwrap_or_default()
                .chars()
        });
        (
            lines,
            expected.zip(actual).take_while(|(a, b)| a == b).count(),
        )
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(fault) = self.fault else {
            return writeln!(f, "passed");
        };
        let (lines, columns) = match self.objection {
            Some(_) => (0, 0),
            None => self.agreement(),
        };
        let (line, column) = (lines + 1, columns + 1);
        let is_far: bool = columns >= SHOWN_COLUMNS;
        match fault {
            Fault::Crash => writeln!(f, "crash ({})", self.run.ending),
            Fault::TimeOut => writeln!(f, "time-out (--timeout allows longer)"),
            Fault::EndlessOutput => writeln!(f, "too much output: it was cut off"),
            _ if self.objection.is_some() => writeln!(f, "wrong answer, says the checker"),
            _ if is_far => writeln!(
                f,
                "wrong answer on line {line}, column {column} of the output"
            ),
            _ => writeln!(f, "wrong answer on line {line} of the output"),
        }?;
        // A long output is shown from just before its first difference.
        let skipped: usize = lines.saturating_sub(SHOWN_LINES / 2);
        let show = |text: &str| excerpt_from(text, skipped, if is_far { columns - 40 } else { 0 });
        write!(f, "input:\n{}", excerpt(&self.input))?;
        write!(f, "expected:\n{}", show(&self.expected))?;
        write!(f, "actual:\n{}", show(&self.run.stdout))?;
        if let Some(objection) = &self.objection {
            write!(f, "checker:\n{}", excerpt(objection))?;
        }
        // What a stopped program had time to say differs from run to run.
        if matches!(self.run.ending, Ending::Exited(_)) && !self.run.stderr.is_empty() {
            write!(f, "stderr:\n{}", excerpt(&self.run.stderr))?;
        }
        Ok(())
    }
}
