//! Numbers and words in, answers out, for online-judge solutions.
//!
//! Choose the function for the judge's framing ([`counted`], [`until_end`], [`until_zero`],
//! [`until_zeros`] or [`single`]) and give it a closure that reads one case and returns its
//! [`Answer`]. For a judge that answers back, there is [`interactive`].
//!
//! ```no_run
//! use judgeio::Answer;
//! use std::process::ExitCode;
//!
//! fn main() -> ExitCode {
//!     judgeio::until_end("`a b` for each case", |input| {
//!         let a: u64 = input.number("the number a")?;
//!         let b: u64 = input.number("the number b")?;
//!         Ok(Answer::either(a == b, "same", "different"))
//!     })
//! }
//! ```
//!
//! They all behave alike:
//! - Tokens stand between any blanks. [`Input`] reads each as a number, a signed number, a word
//!   or a grid's row. Empty input gives empty output.
//! - A token of the wrong kind, or a case cut short, gets one line on stderr and exit code 1,
//!   after the answers to the earlier cases.
//! - Answers are flushed before every read. At a terminal, `format` is shown on stderr as a hint.
//! - After the last case nothing more is read. Further tokens that were read already get a warning.
//! - A closed pipe ends the run quietly with code 0; any other failed write gives code 1.

mod answer;
mod brief;
mod framing;
mod input;
mod numbers;
mod reader;
mod streams;
mod words;
mod writer;

pub use answer::Answer;
pub use framing::{counted, interactive, single, until_end, until_zero, until_zeros};
pub use input::Input;
pub use numbers::Numbers;
pub use streams::Stop;

#[cfg(test)]
mod tests;
