//! Input and output: a small stand-in for judgeio.
//!
//! It has judgeio's interface, and is written to be pasted and read. Every line counts against
//! the length of the short files. Only `streams` touches the outside world.

mod answer;
mod framing;
mod streams;
mod words;

pub use answer::Answer;
pub use framing::{counted, interactive, single, until_end, until_zero, until_zeros};
pub use streams::Input;
pub use words::{Numbers, Stop};
