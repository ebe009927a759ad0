//! Runs a program on one input, and decides whether it did right.

use crate::interaction::{interact, End, Interaction};
use crate::verdict::{significant_lines, Evidence};
use crate::{excerpt, Ending, Fault, Folder, Helper, Load, Program, Run, Sample, Verdict};
use anyhow::{anyhow, bail, Error, Result};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

/// Decides whether a program did right. By default, its output must have the answer's lines.
#[derive(Clone, Default)]
pub struct Referee {
    /// Judges an output in place of that comparison, as a testlib checker does.
    pub checker: Option<Program>,
    /// Plays against the program, as a testlib interactor does.
    pub interactor: Option<Program>,
}

// The exit codes of testlib.
const ACCEPTED: i32 = 0;
const WRONG_ANSWER: i32 = 1;
const WRONG_FORMAT: i32 = 2;
const OWN_FAILURE: i32 = 3;
const EXTRA_OUTPUT: i32 = 4;
const EARLY_END: i32 = 8;

/// How Python, Java, Node, Go and the sanitizers report a crash. They exit with 1 or 2, as a
/// refusal does, so only these words tell the two apart.
const CRASH_REPORTS: [&str; 5] = [
    "Traceback (most recent call last):",
    "Exception in thread \"",
    "\nNode.js v",
    " [running]:\n",
    "Sanitizer: ",
];
/// Crashes by which a hasty interactor refuses a move, or finds none to read.
const HASTY_REFUSALS: [&str; 7] = [
    "AssertionError",
    "EOFError",
    "ValueError: invalid literal",
    "values to unpack",
    "NoSuchElementException",
    "NumberFormatException",
    "InputMismatchException",
];

impl Referee {
    /// The referee for the samples in `folder`. Its helpers, if any, are built under `scratch`.
    pub fn of(folder: &Folder, scratch: &Path) -> Result<Referee> {
        Ok(Referee {
            checker: folder.helper(Helper::Checker, scratch, Load::Samples)?,
            interactor: folder.helper(Helper::Interactor, scratch, Load::Samples)?,
        })
    }

    /// Runs `program` on `input`, for which `expected` is a right answer. An interactor needs none.
    pub fn judge(&self, program: &Program, input: String, expected: String) -> Result<Verdict> {
        if let Some(interactor) = &self.interactor {
            return self.play(interactor, program, input, expected);
        }
        // Generous, so that megabytes of trailing blanks are still no difference.
        let run: Run = program.run(&input, 4 * expected.len() + (16 << 20))?;
        let mut fault: Option<Fault> = fault_of(run.ending);
        let mut evidence = Evidence::Output;
        if let (None, Some(checker)) = (fault, &self.checker) {
            if let Some(objection) = check(checker, &input, &run.stdout, &expected)? {
                (fault, evidence) = (Some(Fault::WrongAnswer), Evidence::Checker(objection));
            }
        } else if !significant_lines(&run.stdout).eq(significant_lines(&expected)) {
            fault = fault.or(Some(Fault::WrongAnswer));
        }
        Ok(Verdict {
            fault,
            input,
            expected,
            run,
            evidence,
        })
    }

    fn play(
        &self,
        interactor: &Program,
        program: &Program,
        input: String,
        expected: String,
    ) -> Result<Verdict> {
        let (_folder, files) = files_with([&input, "", &expected])?;
        let arguments: &[PathBuf] = if expected.is_empty() {
            &files[..2]
        } else {
            &files
        };
        let mut game: Interaction = interact(program, &interactor.with_arguments(arguments))?;
        // That was said to the program, and is in the exchange.
        game.interactor.stdout.clear();
        let mut objection: String = game.interactor.stderr.clone();
        let mut fault: Option<Fault> = match game.end {
            End::Deadlock => Some(Fault::NoReply),
            End::Program => fault_of(game.program.ending).or(Some(Fault::TimeOut)),
            End::Judged => interactors_verdict(&game, &input)?,
        };
        // A testlib interactor may leave the last word to a checker, which reads what it wrote.
        if let (None, Some(checker)) = (fault, &self.checker) {
            if let Some(said) = objection_of(checker, &files, &input)? {
                (fault, objection) = (Some(Fault::WrongAnswer), said);
            }
        }
        Ok(Verdict {
            fault,
            input,
            expected,
            run: game.program,
            evidence: Evidence::Exchange(game.exchange, objection),
        })
    }

    /// An error with a report of the first of `samples` that `program` fails, named by its `role`.
    pub fn pass_samples(&self, role: &str, program: &Program, samples: &[Sample]) -> Result<()> {
        for sample in samples {
            let verdict = self.judge(program, sample.input.clone(), sample.output.clone())?;
            let report: String = match verdict.fault {
                None => continue,
                // Only stress has the flag that a time-out's report names.
                Some(Fault::TimeOut) => format!("no end after {:?}", program.timeout),
                Some(_) => verdict.to_string(),
            };
            let (file, report) = (sample.path.display(), report.trim_end());
            bail!("{role} failed: the sample {file} fails: {report}");
        }
        Ok(())
    }
}

fn fault_of(ending: Ending) -> Option<Fault> {
    match ending {
        Ending::TimedOut => Some(Fault::TimeOut),
        Ending::TooMuchOutput => Some(Fault::EndlessOutput),
        Ending::Exited(status) => (!status.success()).then_some(Fault::Crash),
    }
}

fn interactors_verdict(game: &Interaction, input: &str) -> Result<Option<Fault>> {
    let (interactor, program) = (&game.interactor, &game.program);
    let says = |words: &str| interactor.stderr.to_lowercase().contains(words);
    let shows = |marks: &[&str]| marks.iter().any(|it| interactor.stderr.contains(it));
    let fault: Fault = match interactor.exit_code() {
        _ if matches!(program.ending, Ending::TimedOut) && program.stdout.is_empty() => {
            let how: &str = "the interactor ended before the program spoke";
            return Err(failure(how, interactor, input));
        }
        Some(ACCEPTED) => return Ok(None),
        // Testlib has one code for both, so the words must tell them apart.
        Some(WRONG_ANSWER) if says("illegal move") => Fault::IllegalMove,
        Some(WRONG_ANSWER) if says("lost game") => Fault::LostGame,
        _ if shows(&CRASH_REPORTS) && !shows(&HASTY_REFUSALS) => {
            let how: &str = "the interactor crashed, perhaps on what the program said";
            let error: Error = failure(how, interactor, input);
            bail!("{error}\nexchange:\n{}", game.exchange.trim_end());
        }
        Some(WRONG_ANSWER) => Fault::WrongAnswer,
        Some(WRONG_FORMAT | EXTRA_OUTPUT) => Fault::WrongFormat,
        Some(EARLY_END) => Fault::EarlyEnd,
        _ => return Err(failure("the interactor failed", interactor, input)),
    };
    Ok(Some(fault))
}

/// The checker's objection to `output`, if it has one.
fn check(checker: &Program, input: &str, output: &str, answer: &str) -> Result<Option<String>> {
    let (_folder, files) = files_with([input, output, answer])?;
    let Some(objection) = objection_of(checker, &files, input)? else {
        return Ok(None);
    };
    // A checker that cannot start or that crashes may exit with any code, but then it always does.
    fs::write(&files[1], answer)?;
    let run: Run = checker.with_arguments(&files).run_as("the checker", "")?;
    if run.exit_code() != Some(ACCEPTED) {
        let how: &str = "the checker refuses the expected answer too";
        return Err(failure(how, &run, input));
    }
    Ok(Some(objection))
}

fn objection_of(checker: &Program, files: &[PathBuf], input: &str) -> Result<Option<String>> {
    let run: Run = checker.with_arguments(files).run_as("the checker", "")?;
    match run.exit_code() {
        Some(ACCEPTED) => Ok(None),
        Some(OWN_FAILURE) | None => Err(failure("the checker failed", &run, input)),
        Some(_) => Ok(Some(run.stdout + &run.stderr)),
    }
}

/// The input, output and answer as files, which last as long as their folder.
fn files_with(texts: [&str; 3]) -> Result<(TempDir, [PathBuf; 3])> {
    let folder: TempDir = tempfile::tempdir()?;
    let files = ["input", "output", "answer"].map(|name| folder.path().join(name));
    for (file, text) in files.iter().zip(texts) {
        fs::write(file, text)?;
    }
    Ok((folder, files))
}

fn failure(how: &str, helper: &Run, input: &str) -> Error {
    let said: String = excerpt(&[&*helper.stdout, &*helper.stderr].concat());
    let (ending, input, said) = (helper.ending, excerpt(input), said.trim_end());
    anyhow!("{how} ({ending})\ninput:\n{input}it said:\n{said}")
}
