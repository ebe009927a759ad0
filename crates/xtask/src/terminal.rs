//! Results go to stdout, and progress to stderr.

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::io::{self, Write};

/// Prints a line. Unlike `println!`, a closed pipe is an error value.
pub fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

/// A bar that shows only at a terminal, and goes away when dropped.
pub fn progress(steps: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {msg}");
    ProgressBar::new(steps as u64)
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear)
}
