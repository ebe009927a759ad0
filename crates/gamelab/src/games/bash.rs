//! Bash's game, which is Nim with a limit on a move.

use super::nim;
use crate::numbers::positive;
use crate::setup::Setup;
use crate::theory::Theory;
use anyhow::{Context, Result};
use std::rc::Rc;

pub fn open(max_take: &str, _: &Setup) -> Result<Rc<dyn Theory>> {
    let max_take: u64 = positive(max_take).context("write bash:M, as in bash:3")?;
    Ok(nim::with_limit(max_take))
}
