//! Staircase Nim (阶梯博弈): a move takes any number of balls from one stair down to the next.
//! Balls on the bottom stair, index 0, stay. The last move wins.
//!
//! # Theorem
//! The game is Nim on the stairs of odd index: a position is P exactly when their xor is 0.
//!
//! # Proof
//! Every move changes exactly one odd stair, so none leads from xor 0 to xor 0. Every Nim move on
//! the odd stairs is legal, so xor 0 can be reached from any other xor. Balls only go down, so
//! the game ends.
//!
//! # Example
//! ```
//! use gamecore::staircase::{self, Move};
//! use gamecore::Outcome;
//!
//! assert_eq!(staircase::outcome([9, 2, 5, 2]), Outcome::P);
//! let moves: Vec<Move> = staircase::winning_moves(&[0, 2, 1]).collect();
//! assert_eq!(moves, [Move { stair: 1, balls: 2 }]);
//! ```

use crate::{nim, Game, Grundy, Nimber, Outcome};
use std::convert::TryFrom;

/// A move down from one stair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The index of the stair that the balls leave.
    pub stair: usize,
    /// How many of them go.
    pub balls: u64,
}

/// The rules. A position is the balls on each stair, bottom first.
///
/// The counts are `u128` so that any `u64` stairs can be piled together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Staircase;

impl Game for Staircase {
    type Position = Vec<u128>;

    fn moves(&self, stairs: Vec<u128>) -> impl Iterator<Item = Vec<u128>> {
        let counts = stairs.clone().into_iter().enumerate().skip(1);
        let moves = counts.flat_map(|(stair, count)| (1..=count).map(move |balls| (stair, balls)));
        moves.map(move |step| after(&stairs, step))
    }
}

impl Grundy for Staircase {
    /// # Panics
    /// If the value is past 64 bits.
    fn grundy_of(&self, stairs: &Vec<u128>) -> Nimber {
        Nimber(u64::try_from(odd_xor(stairs)).expect("the Grundy value must fit in 64 bits"))
    }

    fn options_to(&self, stairs: &Vec<u128>, target: Nimber) -> impl Iterator<Item = Vec<u128>> {
        moves_to(stairs.clone(), target).map(move |step| after(stairs, step))
    }
}

fn after(stairs: &[u128], (stair, balls): (usize, u128)) -> Vec<u128> {
    let mut after: Vec<u128> = stairs.to_vec();
    after[stair] -= balls;
    after[stair - 1] += balls;
    after
}

fn odd_xor(stairs: &[u128]) -> u128 {
    let odd_stairs = stairs.iter().skip(1).step_by(2);
    odd_stairs.fold(0, |sum, balls| sum ^ balls)
}

/// Each move to the value `target`, as a stair and the balls that leave it.
fn moves_to(stairs: Vec<u128>, target: Nimber) -> impl Iterator<Item = (usize, u128)> {
    let change: u128 = odd_xor(&stairs) ^ u128::from(target.0);
    (1..stairs.len()).filter_map(move |stair| {
        let balls: u128 = match stair % 2 {
            1 => stairs[stair].checked_sub(stairs[stair] ^ change)?,
            _ => (stairs[stair - 1] ^ change).checked_sub(stairs[stair - 1])?,
        };
        let is_legal: bool = (1..=stairs[stair]).contains(&balls);
        is_legal.then_some((stair, balls))
    })
}

/// The Grundy value of these stairs, bottom first. One pass, in constant memory.
#[inline]
pub fn grundy(stairs: impl IntoIterator<Item = u64>) -> Nimber {
    Nimber(nim::nim_sum(stairs.into_iter().skip(1).step_by(2)))
}

/// Whether the player to move wins these stairs, bottom first.
#[inline]
pub fn wins(stairs: impl IntoIterator<Item = u64>) -> bool {
    let odd_stairs = stairs.into_iter().skip(1).step_by(2);
    odd_stairs.fold(0, |xor, balls| xor ^ balls) != 0
}

/// Who wins these stairs, bottom first.
#[inline]
pub fn outcome(stairs: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::win_if(wins(stairs))
}

/// The winning moves: those that lower an odd stair, and those that fill one from above.
pub fn winning_moves(stairs: &[u64]) -> impl Iterator<Item = Move> + '_ {
    let wide: Vec<u128> = stairs.iter().copied().map(u128::from).collect();
    moves_to(wide, Nimber(0)).map(|(stair, balls)| Move {
        stair,
        balls: balls as u64,
    })
}
