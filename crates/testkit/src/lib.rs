//! Helpers that this workspace's tests share.

mod brute_force;
mod samples;

pub use brute_force::*;
pub use samples::*;

use proptest::test_runner::{Config, RngSeed};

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
