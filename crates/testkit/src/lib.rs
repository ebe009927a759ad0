//! Helpers that this workspace's tests share.

mod brute_force;
mod samples;

pub use brute_force::*;
pub use samples::*;

use proptest::test_runner::{Config, RngSeed};
use std::path::Path;

/// The workspace's folder.
pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .expect("this crate lies in crates/testkit")
}

/// What `command` prints. It must succeed.
pub fn stdout(command: &mut assert_cmd::Command) -> String {
    let bytes = command.assert().success().get_output().stdout.clone();
    String::from_utf8(bytes).expect("the output is UTF-8")
}

/// Property-test settings that try the same `cases` inputs on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1901),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A pseudo-terminal: the user's end, and the end to give to a program.
#[cfg(unix)]
pub fn terminal() -> (std::fs::File, std::fs::File) {
    let pair = nix::pty::openpty(None, None).expect("a pseudo-terminal");
    (pair.master.into(), pair.slave.into())
}
