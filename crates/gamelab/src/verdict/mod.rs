//! From a game to a judge's verdict: `gamelab answer`, `gamelab check` and `guess --program`.
//!
//! A [`Format`] says how the judge writes cases and answers, and `oracle` what is right.

pub mod answer;
mod cases;
pub mod check;
mod draw;
mod far;
mod format;
mod layout;
mod oracle;
mod problem;
mod program;
mod reader;
mod report;
mod variety;

pub use {
    format::{Flags, Format},
    program::program,
};

/// A value for each of a game's parameters.
type Case = Vec<rules::Value>;
