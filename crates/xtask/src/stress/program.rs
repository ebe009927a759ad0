//! Runs a program on one input, within limits, and leaves none of its processes behind.

use anyhow::{bail, Context, Result};
use process_wrap::std::{StdChildWrapper, StdCommandWrap};
use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Call this once. The programs run in their own process group, where Ctrl-C does not reach them.
pub fn prepare() -> Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    Ok(())
}

pub struct Program {
    pub command: Vec<OsString>,
    pub timeout: Duration,
}

#[derive(Clone, Copy)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    TooMuchOutput,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

impl Program {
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
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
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
        kill_adopted();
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
            if INTERRUPTED.load(Ordering::Relaxed) {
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

/// Ends processes that left the group. As a subreaper, this process has become their parent.
#[cfg(target_os = "linux")]
fn kill_adopted() {
    use nix::sys::signal::{kill, Signal};
    use nix::sys::wait::{waitpid, WaitPidFlag};
    use nix::unistd::Pid;

    let parent_line = format!("\nPPid:\t{}\n", std::process::id());
    while waitpid(None, Some(WaitPidFlag::WNOHANG)).is_ok() {
        let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let killed = processes.filter_map(|entry| {
            let id = Pid::from_raw(entry.file_name().to_str()?.parse().ok()?);
            let status = std::fs::read(entry.path().join("status")).ok()?;
            String::from_utf8_lossy(&status)
                .contains(&parent_line)
                .then_some(())?;
            kill(id, Signal::SIGKILL)
                .and_then(|()| waitpid(id, None))
                .ok()
        });
        if killed.count() == 0 {
            return;
        }
    }
}

/// Drains a pipe on its own thread, so that the program never blocks on it, and keeps the start.
struct Capture {
    kept: Arc<Mutex<Vec<u8>>>,
    limit: usize,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(mut pipe: impl Read + Send + 'static, limit: usize) -> Capture {
        let kept = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&kept);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 16];
            loop {
                let length = match pipe.read(&mut chunk) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    Ok(0) | Err(_) => return,
                    Ok(length) => length,
                };
                let mut kept = shared.lock().expect("no holder panics");
                if kept.len() <= limit {
                    kept.extend_from_slice(&chunk[..length]);
                }
            }
        });
        Capture {
            kept,
            limit,
            reader,
        }
    }

    fn overflowed(&self) -> bool {
        self.kept.lock().expect("no holder panics").len() > self.limit
    }

    /// The text, and whether there was too much of it.
    fn finish(self) -> (String, bool) {
        // Where a process can escape its group, it may hold the pipe open for ever.
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < Duration::from_secs(5) {
            thread::sleep(Duration::from_micros(50));
        }
        let overflowed = self.overflowed();
        let kept = self.kept.lock().expect("no holder panics");
        (String::from_utf8_lossy(&kept).into_owned(), overflowed)
    }
}
