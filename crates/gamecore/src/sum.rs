//! Sums of games (游戏的和): several positions side by side, and a move is made in one of them.
//!
//! # Theorem (Sprague, Grundy)
//! A position's Grundy value (SG 值) is the mex of its options' values: the least number missing
//! among them. It is 0 exactly when the position is P. A sum is worth the xor of its parts' values.
//!
//! # Proof
//! A move changes one part's value, and so the xor. Any smaller xor can be reached as in Nim,
//! because a part has a move to every value below its own. So the xor is the mex of the options.
//!
//! # Example
//! ```
//! use gamecore::{bash::Bash, sum::Sum, Grundy, Nimber, Solved};
//!
//! let (game, piles) = (Sum(Bash::new(3)), vec![1_000_002, 3]);
//! assert_eq!(game.grundy_of(&piles), Nimber(2 ^ 3));
//! assert!(game.winning_options(&piles).eq([[999_999, 3], [1_000_002, 2]]));
//! ```

use crate::{Game, Grundy, Nimber};

/// Whether the player to move wins a sum whose parts have these Grundy `values`.
#[inline]
pub fn wins(values: impl IntoIterator<Item = u64>) -> bool {
    values.into_iter().fold(0, |xor, value| xor ^ value) != 0
}

/// The moves that take a sum to the value `target`, each with its part's index. They win if it is 0.
///
/// `values` are those of the parts, and `in_part(index, value)` lists one part's moves to a value.
///
/// ```
/// use gamecore::{bash::Bash, sum, Nimber};
///
/// let (game, piles) = (Bash::new(3), [10, 5]);
/// let values = piles.iter().map(|&pile| game.grundy(pile));
/// let wins = sum::moves_to(values, Nimber(0), |index, value| game.move_to(piles[index], value));
/// assert!(wins.eq([(0, 9), (1, 2)]));
/// ```
pub fn moves_to<M: IntoIterator>(
    values: impl Iterator<Item = Nimber> + Clone,
    target: Nimber,
    mut in_part: impl FnMut(usize, Nimber) -> M,
) -> impl Iterator<Item = (usize, M::Item)> {
    let change: Nimber = values.clone().sum::<Nimber>() ^ target;
    // No move keeps a value, so there is no need to look for one.
    let parts = values.enumerate().take_while(move |_| change != Nimber(0));
    parts.flat_map(move |(index, value)| {
        let moves = in_part(index, value ^ change).into_iter();
        moves.map(move |step| (index, step))
    })
}

/// The sum of any number of positions of one game.
///
/// It is [`Solved`](crate::Solved) by the theorem when the game has [`Grundy`] values. For a game without a formula
/// there is [`GrundySolver::winning_moves_in_sum`](crate::GrundySolver::winning_moves_in_sum).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sum<G>(pub G);

impl<G: Game> Game for Sum<G> {
    type Position = Vec<G::Position>;

    fn moves(&self, parts: Self::Position) -> impl Iterator<Item = Self::Position> {
        (0..parts.len()).flat_map(move |index| {
            let parts = parts.clone();
            let options = self.0.moves(parts[index].clone());
            options.map(move |part| replaced(&parts, index, part))
        })
    }
}

impl<G: Grundy> Grundy for Sum<G> {
    fn grundy_of(&self, parts: &Self::Position) -> Nimber {
        parts.iter().map(|part| self.0.grundy_of(part)).sum()
    }

    fn options_to(
        &self,
        parts: &Self::Position,
        target: Nimber,
    ) -> impl Iterator<Item = Self::Position> {
        let values: Vec<Nimber> = parts.iter().map(|part| self.0.grundy_of(part)).collect();
        let in_part = move |index: usize, value: Nimber| self.0.options_to(&parts[index], value);
        let moves = moves_to(values.into_iter(), target, in_part);
        moves.map(move |(index, part)| replaced(parts, index, part))
    }
}

fn replaced<P: Clone>(parts: &[P], index: usize, part: P) -> Vec<P> {
    let mut after: Vec<P> = parts.to_vec();
    after[index] = part;
    after
}
