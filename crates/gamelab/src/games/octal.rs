//! Octal games.

use crate::heaps::Heaps;
use crate::setup::Setup;
use crate::theory::Theory;
use anyhow::{Context, Result};
use gamecore::heap::HeapGame;
use std::rc::Rc;

pub fn open(code: &str, setup: &Setup) -> Result<Rc<dyn Theory>> {
    let rules = HeapGame::octal(code).context("write the code as in octal:0.137")?;
    Ok(Rc::new(Heaps::new(rules, setup)))
}
