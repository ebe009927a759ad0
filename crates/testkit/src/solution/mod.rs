//! What `tests/problem.rs` and `tests/strict.rs` check. Here it is compiled once for all problems.

#![allow(missing_docs, reason = "the name of a test says what it checks")]

pub mod bad_input;
pub mod samples;
pub mod streams;
pub mod untidy;

use crate::expect;
use assert_cmd::assert::Assert;
use assert_cmd::Command;
use judgekit::{Folder, Framing, Helper, Program, Referee, Sample};
use std::path::Path;
use std::time::Duration;

/// Only turns a hang into a failure.
const PATIENCE: Duration = Duration::from_secs(60);

/// A problem's binary, and what its folder says.
pub struct Solution {
    binary: &'static str,
    folder: Folder,
    /// There is at least one. The statement's comes first.
    samples: Vec<Sample>,
    /// Where helpers and C files are built.
    scratch: &'static Path,
}

/// The [`Solution`] of the package whose test this is.
#[macro_export]
macro_rules! solution {
    () => {
        $crate::solution::Solution::open(
            env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
            env!("CARGO_MANIFEST_DIR"),
            env!("CARGO_TARGET_TMPDIR"),
        )
    };
}

/// Makes each named function of this module a test of the package's binary.
#[macro_export]
macro_rules! test_solution {
    ($($module:ident: [$($(#[$only:meta])? $test:ident),* $(,)?]),* $(,)?) => {$(
        mod $module {$(
            #[test]
            $(#[$only])?
            fn $test() {
                $crate::solution::$module::$test(&$crate::solution!());
            }
        )*}
    )*};
}

impl Solution {
    pub fn open(binary: &'static str, folder: &str, scratch: &'static str) -> Solution {
        let folder: Folder = expect(Folder::open(Path::new(folder)));
        let (id, samples) = (&folder.id, expect(folder.samples()));
        let advice: &str = "add samples/statement.in and samples/statement.out from the statement";
        assert!(!samples.is_empty(), "{id} has no samples: {advice}");
        Solution {
            binary,
            folder,
            samples,
            scratch: Path::new(scratch),
        }
    }

    /// Plays the binary against the folder's interactor on an input, and gives what it said.
    ///
    /// # Panics
    /// Unless the interactor accepts.
    pub fn player(&self) -> impl Fn(&str) -> String {
        let referee: Referee = expect(Referee::of(&self.folder, self.scratch));
        let program = Program::new(self.binary, PATIENCE);
        move |input| {
            let verdict = expect(referee.judge(&program, input.to_owned(), String::new()));
            assert!(verdict.fault.is_none(), "{verdict}");
            verdict.run.stdout
        }
    }

    fn run(&self, input: impl Into<Vec<u8>>) -> Assert {
        let mut command = Command::new(self.binary);
        command.timeout(PATIENCE).write_stdin(input).assert()
    }

    fn framing(&self) -> Framing {
        let advice = "an interactive problem names tests/problem.rs in its manifest, not strict.rs";
        assert!(!self.folder.is_interactive, "{advice}");
        let framing: Option<Framing> = expect(self.folder.framing());
        framing.expect("strict.rs needs `framing` in [package.metadata.problem.input]")
    }

    /// What the binary must print for `sample` however it is spelt. Where a checker allows several
    /// answers, that is the one which the binary gives to the clean sample.
    fn output_for(&self, sample: &Sample) -> String {
        match self.folder.helper_source(Helper::Checker) {
            Some(_) => crate::output_of(self.binary, &sample.input),
            None => sample.output.clone(),
        }
    }

    /// The tokens and the output of the first sample.
    fn statement(&self) -> (Vec<String>, String) {
        let sample: &Sample = &self.samples[0];
        let tokens = sample.input.split_whitespace().map(String::from);
        (tokens.collect(), self.output_for(sample))
    }

    /// How many of those tokens only mark the end.
    fn final_zeros(&self) -> usize {
        match self.framing() {
            Framing::UntilZero => 1,
            Framing::UntilZeros => {
                let text: &str = &self.samples[0].input;
                let last_line: &str = text.trim_end().lines().last().unwrap_or_default();
                last_line.split_whitespace().count()
            }
            _ => 0,
        }
    }
}

fn is_number(token: &str) -> bool {
    token.parse::<u64>().is_ok()
}
