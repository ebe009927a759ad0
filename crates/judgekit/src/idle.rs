//! Tells a program that waits for another from one that works.

use std::fs;

/// Whether the process `id` and all that it started are blocked, and not on a timer.
///
/// Only Linux tells. Elsewhere, and in any doubt, the process is taken to work.
pub fn is_waiting(id: u32) -> bool {
    let Ok(mut threads) = fs::read_dir(format!("/proc/{id}/task")) else {
        return false;
    };
    let thread_waits = |thread: fs::DirEntry| -> Option<bool> {
        let read = |name: &str| fs::read_to_string(thread.path().join(name)).ok();
        let (status, blocked_in) = (read("status")?, read("wchan")?);
        let is_blocked: bool = status.contains("State:\tS") || status.contains("State:\tZ");
        let children: String = read("children")?;
        let mut children = children.split_whitespace().map(str::parse);
        Some(
            is_blocked
                && !blocked_in.contains("sleep")
                && children.all(|id| id.is_ok_and(is_waiting)),
        )
    };
    threads.all(|thread| thread.ok().and_then(thread_waits).unwrap_or(false))
}
