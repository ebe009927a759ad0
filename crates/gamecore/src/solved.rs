//! The one shape in which every game gives its answers.

use crate::{Game, GrundySolver, Nimber, Outcome, Play, Rules};

/// A game whose theorem says who wins, and how.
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
    /// The convention that the answers are for.
    const PLAY: Play = Play::Normal;

    /// Who wins `position`.
    fn outcome_of(&self, position: &Self::Position) -> Outcome;

    /// The P positions among [`Game::moves`], lazily, in any order.
    fn winning_options(&self, position: &Self::Position) -> impl Iterator<Item = Self::Position>;
}

/// A game in normal play with its Grundy values, which let it be part of a [`sum`](crate::sum).
///
/// A game with a formula overrides both methods. A game without one keeps the defaults, which
/// search its moves afresh at each call; for many calls, keep a [`GrundySolver`].
///
/// # Panics
/// The defaults panic past 10^6 positions or 10^8 moves, where a [`GrundySolver`] gives an error.
pub trait Grundy: Solved {
    /// The Grundy value of `position`.
    fn grundy_of(&self, position: &Self::Position) -> Nimber {
        searcher(self).grundy(position).expect(TOO_LARGE)
    }

    /// The positions among [`Game::moves`] that have the value `target`, in any order.
    fn options_to(
        &self,
        position: &Self::Position,
        target: Nimber,
    ) -> impl Iterator<Item = Self::Position> {
        let options = searcher(self).moves_to(position, target);
        options.expect(TOO_LARGE).into_iter()
    }
}

const MOST_POSITIONS: usize = 1_000_000;
const MOST_MOVES: u64 = 100_000_000;
const TOO_LARGE: &str = "the game has no formula for Grundy values, and the search gave up";

fn searcher<G: Game + ?Sized>(game: &G) -> GrundySolver<impl Game<Position = G::Position> + '_> {
    let rules = Rules::new(move |position: &G::Position| game.moves(position.clone()));
    GrundySolver::new(rules, MOST_POSITIONS).with_move_budget(MOST_MOVES)
}
