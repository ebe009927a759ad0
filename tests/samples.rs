//! The samples, through the binary and through the C file.

use std::path::Path;
use std::time::Duration;
use testkit::expect;
use testkit::judgekit::{Folder, Program, Referee, Sample};

pub const BINARY: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
/// Only turns a hang into a failure.
pub const PATIENCE: Duration = Duration::from_secs(60);
const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

pub fn folder() -> Folder {
    expect(Folder::open(Path::new(env!("CARGO_MANIFEST_DIR"))))
}

fn assert_passes(executable: &Path, samples: &[Sample]) {
    assert!(
        !samples.is_empty(),
        "{} has no samples: add samples/statement.in and samples/statement.out from the statement",
        folder().id
    );
    let referee = expect(Referee::of(&folder(), Path::new(SCRATCH)));
    expect(referee.pass_samples(&Program::new(executable, PATIENCE), samples));
}

#[test]
fn every_sample_gets_its_output() {
    assert_passes(Path::new(BINARY), &expect(folder().samples()));
}

/// A C file need not take what the statement rules out.
#[test]
fn a_c_file_if_there_is_one_passes_the_samples_within_the_bounds() {
    let Some(source) = folder().c_file() else {
        return;
    };
    let Some(compiler) = testkit::c_compiler("the test of the C file") else {
        return;
    };
    let binary = expect(compiler.compile(&["-O2"], &source, Path::new(SCRATCH)));
    assert_passes(&binary, &expect(folder().samples_by_bounds()).0);
}
