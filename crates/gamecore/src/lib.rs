//! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.
//!
//! Each game's module states the legal moves, as a [`Game`], and beside them the closed form.
//! The closed forms are exact for every `u64`: they use no floating point and cannot overflow.
//!
//! ```
//! use gamecore::{nim, Outcome, Play, Solver};
//!
//! // The theorem ...
//! assert_eq!(nim::outcome([1, 2, 3]), Outcome::P);
//! // ... and the same answer from the moves alone.
//! let mut solver = Solver::new(nim::Nim, Play::Normal, 1_000);
//! assert_eq!(solver.outcome(&vec![1, 2, 3]), Ok(Outcome::P));
//! ```

#![forbid(unsafe_code)]

pub mod bash;
pub mod circular_kayles;
pub mod misere_nim;
pub mod nim;
pub mod wythoff;

mod game;
mod outcome;
mod search;
mod solver;

pub use game::{Game, Play};
pub use outcome::Outcome;
pub use search::SolveError;
pub use solver::Solver;
