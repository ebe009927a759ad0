//! The `reading` part of the benchmark.

use super::stopwatch::Stopwatch;
use crate::workspace::Workspace;
use anyhow::{bail, Result};

pub fn run(_: &Workspace, _: &Stopwatch) -> Result<()> {
    bail!("this part is not written yet")
}
