//! Sets and numbers that stand for all positions at once. Nothing here knows a game.

mod division;
mod number;
mod register;
mod set;

pub use division::{Divisions, LARGEST_CONSTANT};
pub use number::Number;
pub use register::{Register, COPIES, NUMBERS};
pub use set::{is_spent, metered, within, Set};
