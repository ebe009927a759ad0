//! A local judge. The sample tests and `cargo xtask` both stand on it, so they always agree.

mod c_compiler;
mod capture;
mod excerpt;
mod folder;
mod helper;
mod own_files;
mod processes;
mod program;
mod samples;
mod shape;
mod shape_text;
mod verdict;

pub use c_compiler::CCompiler;
pub use excerpt::excerpt;
pub use folder::Folder;
pub use helper::Helper;
pub use own_files::{write_own, Comment};
pub use processes::{is_interrupted, supervise};
pub use program::{Ending, Program, Run};
pub use samples::{clean_input, Sample};
pub use shape::{Bounds, Case, Framing, List, Shape};
pub use verdict::{Fault, Referee, Verdict};
