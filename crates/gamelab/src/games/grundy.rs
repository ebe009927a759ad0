//! Grundy's game.

use crate::game::Game;
use crate::heaps::Heaps;
use crate::setup::Setup;
use anyhow::Result;
use gamecore::heap::HeapGame;
use std::rc::Rc;

pub fn open(_: &str, setup: &Setup) -> Result<Rc<dyn Game>> {
    Ok(Rc::new(Heaps::new(HeapGame::grundys_game(), setup)))
}
