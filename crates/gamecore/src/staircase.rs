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

/// A move down from one stair.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The index of the stair that the balls leave.
    pub stair: usize,
    /// How many of them go.
    pub balls: u64,
}

impl Move {
    /// The stairs after this move.
    ///
    /// # Panics
    /// If the move is illegal, or puts 2^64 balls or more on one stair.
    pub fn apply(self, stairs: &[u64]) -> Vec<u64> {
        let mut after: Vec<u64> = stairs.to_vec();
        let (from, to): (u64, u64) = (stairs[self.stair], stairs[self.stair - 1]);
        after[self.stair] = from.checked_sub(self.balls).expect("too few balls");
        after[self.stair - 1] = to.checked_add(self.balls).expect("too many balls");
        after
    }
}

/// The rules. A position is the balls on each stair, bottom first: fewer than 2^64 in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Staircase;

impl Game for Staircase {
    type Position = Vec<u64>;

    fn moves(&self, stairs: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        let counts = stairs.clone().into_iter().enumerate().skip(1);
        let moves = counts.flat_map(|(stair, count)| (1..=count).map(move |balls| (stair, balls)));
        moves.map(move |(stair, balls)| Move { stair, balls }.apply(&stairs))
    }
}

impl Grundy for Staircase {
    fn grundy_of(&self, stairs: &Vec<u64>) -> Nimber {
        grundy(stairs.iter().copied())
    }

    fn options_to(&self, stairs: &Vec<u64>, target: Nimber) -> impl Iterator<Item = Vec<u64>> {
        moves_to(stairs, target).map(move |step| step.apply(stairs))
    }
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
    moves_to(stairs, Nimber(0))
}

fn moves_to(stairs: &[u64], target: Nimber) -> impl Iterator<Item = Move> + '_ {
    let Nimber(change) = grundy(stairs.iter().copied()) ^ target;
    (1..stairs.len()).filter_map(move |stair| {
        let balls: u64 = match stair % 2 {
            1 => stairs[stair].checked_sub(stairs[stair] ^ change)?,
            _ => (stairs[stair - 1] ^ change).checked_sub(stairs[stair - 1])?,
        };
        let is_legal: bool = (1..=stairs[stair]).contains(&balls);
        is_legal.then_some(Move { stair, balls })
    })
}
