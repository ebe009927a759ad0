//! What a problem's `generator.rs`, `checker.rs` and `interactor.rs` have in common. None has to use it.

mod check;
mod dice;
mod interact;

pub use check::{check, require, Tokens};
pub use dice::{print_line, Dice};
pub use fastrand::Rng;
pub use interact::{interact, Refusal, Source};
