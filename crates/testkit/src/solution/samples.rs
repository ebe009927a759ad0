//! The samples, judged as stress judges an input.

use super::{Solution, PATIENCE};
use crate::expect;
use judgekit::{CCompiler, Program, Referee};
use std::io::Write;

/// Through the binary, and through the folder's C file, which need not take what the bounds rule out.
pub fn every_sample_gets_its_output(solution: &Solution) {
    let (folder, samples) = (&solution.folder, &solution.samples);
    let referee: Referee = expect(Referee::of(folder, solution.scratch));
    let (id, binary) = (&folder.id, Program::new(solution.binary, PATIENCE));
    expect(referee.pass_samples(id, &binary, samples));
    announce(&format!("{id}: all samples pass ({})", samples.len()));
    if let Some(source) = folder.c_file() {
        // Elsewhere Rust itself needs a C compiler, to link.
        if cfg!(windows) && CCompiler::require().is_err() {
            return announce("SKIPPED: the C file, for want of cc, gcc or clang");
        }
        let built = expect(CCompiler::require()).compile(&["-O2"], &source, solution.scratch);
        let binary = Program::new(expect(built), PATIENCE);
        let samples = expect(folder.samples_within_bounds());
        expect(referee.pass_samples(&format!("{id}.c"), &binary, &samples));
    }
}

/// Cargo does not say whose test runs, and the test harness would hide `eprintln!`.
fn announce(line: &str) {
    expect(writeln!(std::io::stderr(), "{line}"));
}
