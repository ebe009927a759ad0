//! Grundy's game.

use crate::heaps::Heaps;
use crate::setup::Setup;
use crate::theory::Theory;
use anyhow::Result;
use gamecore::heap::HeapGame;
use std::rc::Rc;

pub fn open(_: &str, setup: &Setup) -> Result<Rc<dyn Theory>> {
    Ok(Rc::new(Heaps::new(HeapGame::grundys_game(), setup)))
}
