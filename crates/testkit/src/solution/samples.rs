//! The samples, judged as stress judges an input.

use super::Solution;
use crate::expect;
use judgekit::CCompiler;
use std::io::Write;
use std::path::Path;

/// Through the binary, and through the folder's C file, which need not take what the bounds rule out.
pub fn every_sample_gets_its_output(solution: &Solution) {
    let (folder, samples) = (solution.folder(), solution.samples());
    solution.assert_passes(Path::new(solution.binary), &samples);
    announce(&format!(
        "{}: all samples pass ({})",
        folder.id,
        samples.len()
    ));
    if let Some(source) = folder.c_file() {
        // Elsewhere Rust itself needs a C compiler, to link.
        if cfg!(windows) && CCompiler::find().is_none() {
            return announce("SKIPPED: the C file, for want of cc, gcc or clang");
        }
        let compiler: CCompiler = expect(CCompiler::require());
        let binary = expect(compiler.compile(&["-O2"], &source, Path::new(solution.scratch)));
        println!("testing {}", source.display());
        solution.assert_passes(&binary, &expect(folder.samples_by_bounds()).0);
    }
}

/// Cargo does not say whose test runs, and the test harness would hide `eprintln!`.
fn announce(line: &str) {
    expect(writeln!(std::io::stderr(), "{line}"));
}
