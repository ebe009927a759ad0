//! `gamelab guess`.

use anyhow::{bail, Result};
use std::io::Write;

#[derive(clap::Args)]
pub struct Options {}

pub fn run(_: &Options, _: &mut impl Write) -> Result<()> {
    bail!("guess is not written yet")
}
