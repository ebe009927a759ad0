//! What a problem's `generator.rs` and `checker.rs` have in common. Neither has to use it.

mod check;
mod dice;
mod interact;

pub use check::{check, require, Tokens};
pub use dice::{print_line, Dice};
pub use fastrand::Rng;
pub use interact::{interact, Refusal, Source};
