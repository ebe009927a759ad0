//! Runs a program on one input, within limits.

use crate::capture::Capture;
use crate::processes::{self, Process};
use anyhow::{Context, Result};
use std::ffi::OsString;
use std::fmt;
use std::io::{Seek, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

/// A command, and the time that it has for one input.
#[derive(Clone)]
pub struct Program {
    /// The executable and its arguments.
    pub command: Vec<OsString>,
    /// When it is stopped.
    pub timeout: Duration,
}

/// How a run ended.
#[derive(Clone, Copy)]
pub enum Ending {
    /// By itself, or by a signal.
    Exited(ExitStatus),
    /// Its time ran out.
    TimedOut,
    /// It printed more than it may.
    TooMuchOutput,
}

impl fmt::Display for Ending {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Ending::Exited(status) => status.fmt(f),
            Ending::TimedOut => f.write_str("time-out"),
            Ending::TooMuchOutput => f.write_str("too much output"),
        }
    }
}

/// What a program did with one input.
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// What it printed.
    pub stdout: String,
    /// The start of what it printed on stderr.
    pub stderr: String,
}

impl Run {
    /// The exit code, if the program ended by itself.
    pub fn exit_code(&self) -> Option<i32> {
        match self.ending {
            Ending::Exited(status) => status.code(),
            _ => None,
        }
    }

    pub(crate) fn said(&self) -> String {
        [&*self.stdout, &*self.stderr].concat()
    }
}

/// More than any statement's input or output.
pub const HELPERS_OUTPUT_LIMIT: usize = 1 << 29;
/// How much of a program's stderr is kept.
pub const STDERR_LIMIT: usize = 1 << 16;

impl Program {
    /// An executable without arguments.
    pub fn new(executable: impl Into<OsString>, timeout: Duration) -> Program {
        let command: Vec<OsString> = vec![executable.into()];
        Program { command, timeout }
    }

    /// The same program with further arguments.
    pub fn with_arguments(&self, more: impl IntoIterator<Item: Into<OsString>>) -> Program {
        let mut program: Program = self.clone();
        program.command.extend(more.into_iter().map(Into::into));
        program
    }

    /// The same program, stopped after `time` if that is sooner.
    pub fn hurried(&self, time: Duration) -> Program {
        Program {
            command: self.command.clone(),
            timeout: self.timeout.min(time),
        }
    }

    /// Runs a program that is not the one under test. An error names it by its `role`.
    pub fn run_as(&self, role: &str, input: &str) -> Result<Run> {
        let run = self.run(input, HELPERS_OUTPUT_LIMIT);
        run.with_context(|| format!("{role} did not run"))
    }

    /// Stops the program when its time is up or it has printed more than `output_limit` bytes.
    pub fn run(&self, input: &str, output_limit: usize) -> Result<Run> {
        // A file, as most judges give, cannot block on a program that does not read it.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut process = Process::start(&self.command, stdin.into())?;
        let (stdout, stderr) = process.outputs()?;
        let stdout = Capture::start(stdout, output_limit);
        let stderr = Capture::start(stderr, STDERR_LIMIT);
        let ending: Result<Ending> = self.watch(&mut process, &stdout);
        drop(process);
        let ((stdout, overflowed), (stderr, _)) = (stdout.finish(), stderr.finish());
        let mut ending: Ending = ending?;
        if overflowed {
            ending = Ending::TooMuchOutput;
        }
        Ok(Run {
            ending,
            stdout,
            stderr,
        })
    }

    fn watch(&self, process: &mut Process, stdout: &Capture) -> Result<Ending> {
        let start = Instant::now();
        loop {
            processes::pause(start)?;
            if let Some(status) = process.status()? {
                return Ok(Ending::Exited(status));
            } else if stdout.overflowed() {
                return Ok(Ending::TooMuchOutput);
            } else if start.elapsed() > self.timeout {
                return Ok(Ending::TimedOut);
            }
        }
    }
}

/// Reads a time limit from a command line.
pub fn seconds(text: &str) -> Result<Duration> {
    let number: Option<f64> = text.parse().ok();
    let time = number.and_then(|it| Duration::try_from_secs_f64(it).ok());
    let time: Option<Duration> = time.filter(|it| !it.is_zero());
    time.context("expected a positive number, such as 0.5")
}
