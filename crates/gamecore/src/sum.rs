//! Sums of games (游戏的和): several positions side by side, and a move is made in one of them.
//!
//! # Theorem (Sprague, Grundy)
//! The Grundy value of a sum is the xor of its parts' values.
//!
//! # Proof
//! A move changes one part's value, and so the xor. Any smaller xor can be reached as in Nim,
//! because a part has a move to every value below its own. So the xor is the mex of the options.
//!
//! The types here state the rules of a sum. To solve one, use the theorem:
//! [`GrundySolver::winning_moves_in_sum`](crate::GrundySolver::winning_moves_in_sum).
//!
//! # Example
//! ```
//! use gamecore::{bash::Bash, sum::Pair, wythoff::Wythoff, GrundySolver, Nimber};
//!
//! // A Bash pile of value 2 beside a Wythoff position of value 0.
//! let mut solver = GrundySolver::new(Pair(Bash::new(3), Wythoff), 1_000);
//! assert_eq!(solver.grundy(&(6, (3, 5))), Ok(Nimber(2)));
//! ```

use crate::Game;

/// The sum of any number of positions of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum<G>(pub G);

impl<G: Game> Game for Sum<G> {
    type Position = Vec<G::Position>;

    fn moves(&self, parts: Self::Position) -> impl Iterator<Item = Self::Position> {
        (0..parts.len()).flat_map(move |index| {
            let parts = parts.clone();
            self.0.moves(parts[index].clone()).map(move |part| {
                let mut after = parts.clone();
                after[index] = part;
                after
            })
        })
    }
}

/// The sum of two different games. Pairs nest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair<A, B>(pub A, pub B);

impl<A: Game, B: Game> Game for Pair<A, B> {
    type Position = (A::Position, B::Position);

    fn moves(&self, (a, b): Self::Position) -> impl Iterator<Item = Self::Position> {
        let (in_first, in_second) = (self.0.moves(a.clone()), self.1.moves(b.clone()));
        let in_first = in_first.map(move |after| (after, b.clone()));
        in_first.chain(in_second.map(move |after| (a.clone(), after)))
    }
}
