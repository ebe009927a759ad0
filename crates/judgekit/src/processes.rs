//! What programs inherit from this process, and how none of them outlives its run.

use anyhow::Result;
use std::sync::atomic::{AtomicBool, Ordering};

static SUPERVISING: AtomicBool = AtomicBool::new(false);
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, ends every process that a program started when its run ends, and on Ctrl-C.
///
/// Call this once, in a process that runs one program at a time and has no other children.
pub fn supervise() -> Result<()> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))?;
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    SUPERVISING.store(true, Ordering::Relaxed);
    Ok(())
}

pub fn is_supervising() -> bool {
    SUPERVISING.load(Ordering::Relaxed)
}

/// Whether Ctrl-C was pressed since [`supervise`] was called.
pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// Lets programs recurse as deeply as judges do. On Windows the executable sets its own stack.
#[cfg(unix)]
pub fn enlarge_stack() -> Result<()> {
    use nix::sys::resource::{getrlimit, rlim_t, setrlimit, Resource};

    const JUDGES_STACK: rlim_t = 1 << 30;
    let (current, allowed) = getrlimit(Resource::RLIMIT_STACK)?;
    let enlarged: rlim_t = current.max(JUDGES_STACK).min(allowed);
    Ok(setrlimit(Resource::RLIMIT_STACK, enlarged, allowed)?)
}

/// Ends processes that left the group. As a subreaper, this process has become their parent.
#[cfg(target_os = "linux")]
pub fn kill_adopted() {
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
