//! The stand-in for generated C, put together so that rustfmt and clippy see it. `bundle --c`
//! takes the text of `streams.rs` and `host.rs`, and not this file.

#[path = "../answer.rs"]
mod answer;
#[path = "../framing.rs"]
mod framing;
#[path = "host.rs"]
mod generated_c_host;
#[path = "."]
mod judgeio {
    pub mod streams;
}
// Here a token is a `String` already.
#[allow(clippy::useless_conversion)]
#[path = "../words.rs"]
mod words;

pub use answer::Answer;
pub use framing::{counted, single, until_end, until_zero, until_zeros};
use judgeio::streams;
pub use streams::{Input, Numbers, Stop};

/// In place of a solution's.
fn main() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
