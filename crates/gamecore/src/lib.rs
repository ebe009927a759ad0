//! Impartial games (公平组合游戏): their rules, their theorems, and solvers that know only the rules.
//!
//! A game's module states its rules, its theorem and a proof. The rules are a [`Game`], which lists
//! the moves. The theorem is [`Solved`], which says who wins and how, and [`Grundy`], which gives
//! Grundy values (SG 值) for sums. Under those lie plain functions such as [`nim::wins`],
//! which are all that a short file needs. None uses floating point. Each is exact for every `u64`, or states its limit.
//!
//! ```
//! use gamecore::{nim, Outcome, Play, Solved, Solver};
//!
//! // The theorem ...
//! assert_eq!(nim::outcome([1, 2, 3]), Outcome::P);
//! assert!(nim::Nim.winning_options(&vec![1, 2, 4]).eq([vec![1, 2, 3]]));
//! // ... and the same answer from the moves alone.
//! let mut solver = Solver::new(nim::Nim, Play::Normal, 1_000);
//! assert_eq!(solver.outcome(&vec![1, 2, 3]), Ok(Outcome::P));
//! ```
//!
//! # Games
//! | played on | modules |
//! |---|---|
//! | one pile | [`bash`], [`fibonacci_nim`] |
//! | two numbers | [`wythoff`], [`euclid`], [`xor_break`] |
//! | many piles | [`nim`], [`misere_nim`], [`staircase`], [`one_from_each`], [`lasker`], [`moore`] |
//! | heaps, by a table of values | [`heap`]; [`subtraction`] and [`grundys_game`] are short tables for two of its games |
//! | coins and cards | [`circular_kayles`], [`card_row`], [`coin_turning`] and its [`nim_product`] |
//! | graphs | [`acyclic`], [`graph`], [`hackenbush`], [`geography`], [`election`] |
//! | other games, side by side | [`sum`] |
//!
//! A game has only the traits that its theorem gives, and some have only plain functions. A
//! [`graph::Graph`], which can be a draw, has an analysis of its own.
//!
//! # A game of your own
//! Write its moves as a closure, in [`Rules`], or implement [`Game`]. Then choose a solver:
//!
//! | you want | for any position that can be hashed | for numbered positions, and quicker |
//! |---|---|---|
//! | who wins, in normal or misère play | [`Solver`] | [`dense::outcomes`] |
//! | Grundy values | [`GrundySolver`] | [`dense::grundy_values`] |
//! | values where a move splits the position | | [`dense::split_values`] |
//!
//! The first column searches down from the position asked, and the second fills an array upwards.
//! A list of edges has no such order: [`graph`] works back from its dead ends, and so finds draws,
//! and [`acyclic`] is the short form of that to paste.

#![forbid(unsafe_code)]

pub mod acyclic;
pub mod bash;
pub mod card_row;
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
pub mod nim_product;
pub mod one_from_each;
pub mod staircase;
pub mod subtraction;
pub mod sum;
pub mod tree;
pub mod wythoff;
pub mod xor_break;

mod depth_first;
mod game;
mod grundy_solver;
mod hasher;
mod nimber;
mod outcome;
mod rules;
mod solved;
mod solver;

pub use depth_first::SolveError;
pub use game::{Game, Play};
pub use grundy_solver::GrundySolver;
pub use nimber::{mex, Nimber};
pub use outcome::Outcome;
pub use rules::Rules;
pub use solved::{Grundy, Solved};
pub use solver::Solver;
