//! Runs a program on one input, within limits.

use crate::capture::Capture;
use crate::processes;
use anyhow::{bail, Context, Result};
use process_wrap::std::{StdChildWrapper, StdCommandWrap};
use std::ffi::OsString;
use std::fmt;
use std::io::{Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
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
const HELPERS_OUTPUT_LIMIT: usize = 1 << 29;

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
        let mut command = Command::new(&self.command[0]);
        command
            .args(&self.command[1..])
            .stdin(stdin)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = StdCommandWrap::from(command);
        #[cfg(unix)]
        processes::enlarge_stack()?;
        // Ctrl-C does not reach a group of its own, so only a supervisor may make one.
        #[cfg(unix)]
        if processes::is_supervising() {
            command.wrap(process_wrap::std::ProcessGroup::leader());
        }
        #[cfg(windows)]
        if processes::is_supervising() {
            command.wrap(process_wrap::std::JobObject);
        }
        let mut child = command
            .spawn()
            .with_context(|| format!("cannot run {:?}", self.command[0]))?;
        let stdout = Capture::start(child.stdout().take().context("no stdout")?, output_limit);
        let stderr = Capture::start(child.stderr().take().context("no stderr")?, 1 << 16);
        let ending = self.watch(&mut *child, &stdout);
        // This fails when the whole group has ended already.
        let _ = child.start_kill();
        child.inner_mut().wait()?;
        #[cfg(target_os = "linux")]
        if processes::is_supervising() {
            processes::kill_adopted();
        }
        let ((stdout, overflowed), (stderr, _)) = (stdout.finish(), stderr.finish());
        let ending = ending.map(|ending| {
            if overflowed {
                Ending::TooMuchOutput
            } else {
                ending
            }
        })?;
        Ok(Run {
            ending,
            stdout,
            stderr,
        })
    }

    fn watch(&self, child: &mut dyn StdChildWrapper, stdout: &Capture) -> Result<Ending> {
        let start = Instant::now();
        loop {
            if processes::is_interrupted() {
                bail!("interrupted");
            } else if let Some(status) = child.inner_mut().try_wait()? {
                return Ok(Ending::Exited(status));
            } else if stdout.overflowed() {
                return Ok(Ending::TooMuchOutput);
            } else if start.elapsed() > self.timeout {
                return Ok(Ending::TimedOut);
            }
            thread::sleep(
                (start.elapsed() / 10).clamp(Duration::from_micros(100), Duration::from_millis(10)),
            );
        }
    }
}
