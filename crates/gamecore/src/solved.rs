//! The one shape in which every game gives its answers.

use crate::{Game, Nimber, Outcome};

/// A game in normal play whose theorem says who wins, and how.
///
/// ```
/// use gamecore::{nim::Nim, wythoff::Wythoff, Solved};
///
/// fn reply<G: Solved>(game: G, position: G::Position) -> Option<G::Position> {
///     let mut options = game.winning_options(&position);
///     options.next()
/// }
/// assert_eq!(reply(Nim, vec![3, 4, 5]), Some(vec![1, 4, 5]));
/// assert_eq!(reply(Wythoff, (4, 7)), None);
/// ```
pub trait Solved: Game {
    /// Who wins `position`.
    fn outcome_of(&self, position: &Self::Position) -> Outcome;

    /// The P positions among [`Game::moves`], lazily, in any order.
    fn winning_options(&self, position: &Self::Position) -> impl Iterator<Item = Self::Position>;
}

/// A game with its Grundy values, which let it be part of a [`sum`](crate::sum).
///
/// They make it [`Solved`] too. For a game without a formula there is [`GrundySolver`](crate::GrundySolver).
pub trait Grundy: Game {
    /// The Grundy value of `position`.
    fn grundy_of(&self, position: &Self::Position) -> Nimber;

    /// The positions among [`Game::moves`] that have the value `target`, in any order.
    fn options_to(
        &self,
        position: &Self::Position,
        target: Nimber,
    ) -> impl Iterator<Item = Self::Position>;
}

impl<G: Grundy> Solved for G {
    fn outcome_of(&self, position: &G::Position) -> Outcome {
        self.grundy_of(position).outcome()
    }

    fn winning_options(&self, position: &G::Position) -> impl Iterator<Item = G::Position> {
        self.options_to(position, Nimber(0))
    }
}
