//! What the solvers need to know about a game.

use std::hash::Hash;

/// The rules of an impartial game: both players have the same moves.
///
/// ```
/// use gamecore::{Game, Outcome, Play, Solver};
///
/// /// Take a square number of stones.
/// struct Squares;
///
/// impl Game for Squares {
///     type Position = u64;
///
///     fn moves(&self, stones: u64) -> impl Iterator<Item = u64> {
///         (1..).map_while(move |root| stones.checked_sub(root * root))
///     }
/// }
///
/// let mut solver = Solver::new(Squares, Play::Normal, 1_000);
/// assert_eq!(solver.outcome(&7), Ok(Outcome::P));
/// assert_eq!(solver.winning_moves(&8), Ok(vec![7]));
/// ```
pub trait Game {
    /// Everything that decides which moves are legal.
    type Position: Clone + Eq + Hash;

    /// The positions one legal move away.
    ///
    /// The iterator owns `position`, so a solver can keep it half finished and never has to
    /// list the 2^64 moves of a huge pile.
    fn moves(&self, position: Self::Position) -> impl Iterator<Item = Self::Position>;
}

/// What becomes of a player who has no move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Play {
    /// That player loses: the last move wins.
    Normal,
    /// That player wins: the last move loses.
    Misere,
}
