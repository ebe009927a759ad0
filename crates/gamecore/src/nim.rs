//! Nim (尼姆博弈): several piles; a move takes any number from one pile; the last move wins.
//!
//! # Theorem (Bouton)
//! A position is P exactly when the xor `s` of its piles is 0.
//!
//! # Proof
//! A move changes one pile, and so changes `s`: none leads from 0 to 0. If `s ≠ 0`, some pile `p`
//! has the top bit of `s`. For just those piles `p xor s < p`, and leaving `p xor s` makes the
//! xor 0. With no stones left the xor is 0.
//!
//! # Example
//! ```
//! use gamecore::nim::{self, Move};
//! use gamecore::Outcome;
//!
//! assert_eq!(nim::outcome([3, 4, 5]), Outcome::N);
//! let moves: Vec<Move> = nim::winning_moves(&[3, 4, 5]).collect();
//! assert_eq!(moves, [Move { pile: 0, leave: 1 }]);
//! assert_eq!(moves[0].apply(&[3, 4, 5]), [1, 4, 5]);
//! ```

use crate::{sum, Game, Grundy, Nimber, Outcome};

/// The rules. A position is the sizes of the piles; empty ones stay in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Nim;

impl Game for Nim {
    type Position = Vec<u64>;

    fn moves(&self, piles: Vec<u64>) -> impl Iterator<Item = Vec<u64>> {
        let sizes = piles.clone().into_iter().enumerate();
        sizes
            .flat_map(|(pile, size)| (0..size).map(move |leave| Move { pile, leave }))
            .map(move |step| step.apply(&piles))
    }
}

impl Grundy for Nim {
    fn grundy_of(&self, piles: &Vec<u64>) -> Nimber {
        grundy(piles.iter().copied())
    }

    fn options_to(&self, piles: &Vec<u64>, target: Nimber) -> impl Iterator<Item = Vec<u64>> {
        moves_to(piles, target).map(move |step| step.apply(piles))
    }
}

/// A move that makes one pile smaller.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The index of the pile, from 0.
    pub pile: usize,
    /// How many stones stay in it.
    pub leave: u64,
}

impl Move {
    /// The piles after this move.
    ///
    /// # Panics
    /// If `piles` has no such pile.
    pub fn apply(self, piles: &[u64]) -> Vec<u64> {
        let mut after = piles.to_vec();
        after[self.pile] = self.leave;
        after
    }
}

/// The xor of the piles.
#[inline]
pub fn nim_sum(piles: impl IntoIterator<Item = u64>) -> u64 {
    piles.into_iter().fold(0, |sum, pile| sum ^ pile)
}

/// The Grundy value of these piles: their xor.
#[inline]
pub fn grundy(piles: impl IntoIterator<Item = u64>) -> Nimber {
    Nimber(nim_sum(piles))
}

/// Whether the player to move wins these piles.
#[inline]
pub fn wins(piles: impl IntoIterator<Item = u64>) -> bool {
    piles.into_iter().fold(0, |xor, pile| xor ^ pile) != 0
}

/// Who wins these piles. One pass, in constant memory.
#[inline]
pub fn outcome(piles: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::win_if(wins(piles))
}

/// The winning moves, at most one for each pile.
pub fn winning_moves(piles: &[u64]) -> impl Iterator<Item = Move> + '_ {
    moves_to(piles, Nimber(0))
}

/// The moves to the Grundy value `target`, at most one for each pile.
fn moves_to(piles: &[u64], target: Nimber) -> impl Iterator<Item = Move> + '_ {
    let in_pile = move |pile: usize, Nimber(leave)| (leave < piles[pile]).then_some(leave);
    let moves = sum::moves_to(piles.iter().copied().map(Nimber), target, in_pile);
    moves.map(|(pile, leave)| Move { pile, leave })
}

/// The first pile in which a move wins, and what that move leaves of it.
pub fn first_winning_move(piles: &[u64]) -> Option<(usize, u64)> {
    let xor: u64 = piles.iter().fold(0, |xor, pile| xor ^ pile);
    let index: usize = piles.iter().position(|&pile| pile ^ xor < pile)?;
    Some((index, piles[index] ^ xor))
}

/// How many winning moves there are: as many as piles that have the top bit of the xor.
pub fn count_winning_moves(piles: &[u64]) -> u64 {
    let xor: u64 = piles.iter().fold(0, |xor, pile| xor ^ pile);
    match xor.checked_ilog2() {
        Some(top_bit) => piles.iter().map(|pile| pile >> top_bit & 1).sum(),
        None => 0,
    }
}
