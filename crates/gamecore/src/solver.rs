//! P and N from the moves alone.

use crate::depth_first::DepthFirst;
use crate::{Game, Outcome, Play, SolveError};

/// Derives outcomes from a game's moves, and remembers them between calls.
///
/// It visits everything that can be reached, so a cycle is an error whatever the order of the
/// moves. Time is linear in the moves visited. It does not recurse. See [`Game`] for an example.
///
/// Its `budget` bounds the positions remembered, and so the depth and the memory. It does not bound
/// the time: a Nim pile of `n` has `n` positions below it, but `n²/2` moves.
pub struct Solver<G: Game> {
    search: DepthFirst<G, Outcome>,
    play: Play,
}

impl<G: Game> Solver<G> {
    /// A solver that remembers at most `budget` positions over all its calls.
    pub fn new(game: G, play: Play, budget: usize) -> Self {
        let search = DepthFirst::new(game, budget);
        Solver { search, play }
    }

    /// Who wins `position`.
    ///
    /// # Errors
    /// On a reachable cycle, or past the budget. What was solved before stays valid.
    pub fn outcome(&mut self, position: &G::Position) -> Result<Outcome, SolveError> {
        let misere = self.play == Play::Misere;
        self.search.value(position, |options| {
            Outcome::win_if(options.contains(&Outcome::P) || (misere && options.is_empty()))
        })
    }

    /// The P positions one move from `position`, in the order of [`Game::moves`].
    ///
    /// # Errors
    /// As [`Solver::outcome`].
    pub fn winning_moves(
        &mut self,
        position: &G::Position,
    ) -> Result<Vec<G::Position>, SolveError> {
        self.outcome(position)?;
        Ok(self.search.options_with(position, Outcome::P))
    }
}
