//! The stand-in for generated C, put together so that rustfmt and clippy see it. `bundle --c`
//! takes the text of `streams.rs`, `host.rs` and `width.rs`, and not this file.

#[path = "../answer.rs"]
mod answer;
#[path = "../framing.rs"]
mod framing;
#[path = "host.rs"]
mod generated_c_host;
#[path = "width.rs"]
pub mod generated_c_width;
#[path = "."]
mod judgeio {
    pub mod streams;
}
#[path = "../words.rs"]
mod words;

pub use answer::Answer;
pub use framing::{counted, interactive, single, until_end, until_zero, until_zeros};
use judgeio::streams;
pub use streams::Input;
pub use words::{Numbers, Stop};

/// In place of a solution's.
fn main() -> std::process::ExitCode {
    std::process::ExitCode::SUCCESS
}
