//! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.
//!
//! Each game's module states the legal moves, as a [`Game`], and beside them the closed form.
//! A game without one is solved by [`Solver`] or [`GrundySolver`], or as a [`heap`] or [`graph`] game.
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

pub mod acyclic;
pub mod bash;
pub mod circular_kayles;
pub mod coin_turning;
pub mod dense;
pub mod election;
pub mod euclid;
pub mod fibonacci_nim;
pub mod geography;
pub mod graph;
pub mod grundys_game;
pub mod hackenbush;
pub mod heap;
pub mod lasker;
pub mod misere_nim;
pub mod moore;
pub mod nim;
pub mod one_from_each;
pub mod staircase;
pub mod subtraction;
pub mod sum;
pub mod tree;
pub mod wythoff;

mod game;
mod grundy_solver;
mod hasher;
mod nim_product;
mod nimber;
mod outcome;
mod rules;
mod search;
mod solved;
mod solver;
mod split_solver;

pub use game::{Game, Play};
pub use grundy_solver::GrundySolver;
pub use nimber::{mex, Nimber};
pub use outcome::Outcome;
pub use rules::Rules;
pub use search::SolveError;
pub use solved::{Grundy, Solved};
pub use solver::Solver;
pub use split_solver::{SplitGame, SplitSolver};
