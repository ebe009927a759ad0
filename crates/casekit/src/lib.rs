//! What a problem's `generator.rs` and `checker.rs` have in common. Neither has to use it.

mod check;
mod dice;

pub use check::{check, require, Tokens};
pub use dice::{print_line, Dice};
