//! Misère Nim (反尼姆博弈): several piles; a move takes any number from one pile; the last move loses.
//!
//! # Theorem
//! If some pile exceeds 1, a position is P exactly when the xor of its piles is 0, as in Nim.
//! If none does, it is P exactly when the xor is 1.
//!
//! # Proof
//! With single stones only, the moves are forced, and an odd number of them loses. With just one
//! larger pile the xor is not 0, and the mover wins by cutting that pile to 0 or 1, whichever
//! leaves an odd number of stones. With two or more, every move leaves a larger pile, so Nim's
//! argument applies: no move leads from xor 0 to xor 0, and from any other xor one does.
//!
//! # Example
//! ```
//! use gamecore::{misere_nim, nim::Move, Outcome};
//!
//! assert_eq!(misere_nim::outcome([1, 1, 1]), Outcome::P);
//! assert_eq!(misere_nim::outcome([2, 2]), Outcome::P);
//! let moves: Vec<Move> = misere_nim::winning_moves(&[1, 5]).collect();
//! assert_eq!(moves, [Move { pile: 1, leave: 0 }]);
//! ```

use crate::nim::{nim_sum, Move};
use crate::{Outcome, Play};

/// The misère value of one pile: the mex rule, with 1 for the empty pile, so 0 and 1 change places.
///
/// It is 0 exactly when the pile is P. Unlike Grundy values, these cannot be xored.
pub fn pile_value(pile: u64) -> u64 {
    pile ^ u64::from(pile < 2)
}

/// Whether the player to move wins these piles. With no stones, that player has won.
#[inline]
pub fn wins(piles: impl IntoIterator<Item = u64>) -> bool {
    let (xor, or) = piles
        .into_iter()
        .fold((0, 0), |(xor, or), pile| (xor ^ pile, or | pile));
    // The or of the piles exceeds 1 exactly when one of them does.
    xor != if or > 1 { 0 } else { 1 }
}

/// Who wins these piles. One pass, in constant memory.
#[inline]
pub fn outcome(piles: impl IntoIterator<Item = u64>) -> Outcome {
    Outcome::win_if(wins(piles))
}

/// The winning moves, at most one for each pile.
pub fn winning_moves(piles: &[u64]) -> impl Iterator<Item = Move> + '_ {
    let leaves = targets(piles.iter().copied(), Play::Misere).enumerate();
    leaves.filter_map(move |(pile, leave)| (leave < piles[pile]).then_some(Move { pile, leave }))
}

/// For each pile, the Grundy value that a winning move in it must leave, given all their `values`.
///
/// # Subtraction games
/// A misère sum of subtraction games plays like misère Nim on the piles' Grundy values, so this
/// function, [`outcome`] and [`pile_value`] answer for it too. A pile can move to every smaller
/// value and never to its own, as in Nim. The one new case is that all values are 0 and yet there
/// is a move. Then the mover still wins, because in a subtraction game a pile of value 0 that has a
/// move has one to the value 1 (Ferguson). Other games, such as Kayles, do not follow this rule.
///
/// ```
/// use gamecore::{misere_nim, Play};
///
/// assert!(misere_nim::targets([1, 5].into_iter(), Play::Normal).eq([5, 1]));
/// assert!(misere_nim::targets([1, 5].into_iter(), Play::Misere).eq([5, 0]));
/// ```
pub fn targets(values: impl Iterator<Item = u64> + Clone, play: Play) -> impl Iterator<Item = u64> {
    let sum: u64 = nim_sum(values.clone());
    let large_piles: usize = values.clone().filter(|&value| value > 1).count();
    values.map(move |value| {
        // Misère play departs from normal play only where no other value exceeds 1.
        let departs: bool = play == Play::Misere && large_piles == usize::from(value > 1);
        value ^ sum ^ u64::from(departs)
    })
}
