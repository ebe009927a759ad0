//! Grundy values from the moves alone.

use crate::depth_first::DepthFirst;
use crate::nimber::mex_of;
use crate::{sum, Game, Nimber, SolveError};

/// Derives Grundy values from a game's moves, as [`Solver`](crate::Solver) derives outcomes.
///
/// Grundy values describe normal play only.
///
/// ```
/// use gamecore::{bash::Bash, GrundySolver, Nimber};
///
/// let mut solver = GrundySolver::new(Bash::new(3), 1_000);
/// assert_eq!(solver.grundy(&10), Ok(Nimber(2)));
/// // Two piles side by side: cut the first to 9, or the second to 2.
/// assert_eq!(solver.winning_moves_in_sum(&[10, 5]), Ok(vec![(0, 9), (1, 2)]));
/// ```
pub struct GrundySolver<G: Game> {
    search: DepthFirst<G, Nimber>,
}

impl<G: Game> GrundySolver<G> {
    /// A solver that remembers at most `budget` positions over all its calls.
    pub fn new(game: G, budget: usize) -> Self {
        let search = DepthFirst::new(game, budget);
        GrundySolver { search }
    }

    /// The Grundy value of `position`.
    ///
    /// # Errors
    /// On a reachable cycle, or past the budget. What was solved before stays valid.
    pub fn grundy(&mut self, position: &G::Position) -> Result<Nimber, SolveError> {
        self.search.value(position, mex_of)
    }

    /// The options of `position` that have the value `target`.
    ///
    /// In a sum of different games, the winning moves in one part are those to the xor of the
    /// other parts' values.
    ///
    /// # Errors
    /// As [`GrundySolver::grundy`].
    pub fn moves_to(
        &mut self,
        position: &G::Position,
        target: Nimber,
    ) -> Result<Vec<G::Position>, SolveError> {
        self.grundy(position)?;
        Ok(self.search.options_with(position, target))
    }

    /// The winning moves in the sum of `parts`: the index of a part, and what it becomes.
    ///
    /// Only the parts are searched, never their combinations.
    ///
    /// # Errors
    /// As [`GrundySolver::grundy`].
    pub fn winning_moves_in_sum(
        &mut self,
        parts: &[G::Position],
    ) -> Result<Vec<(usize, G::Position)>, SolveError> {
        let values = parts.iter().map(|part| self.grundy(part));
        let values: Vec<Nimber> = values.collect::<Result<_, _>>()?;
        let in_part = |index: usize, value: Nimber| self.search.options_with(&parts[index], value);
        Ok(sum::moves_to(values.into_iter(), Nimber(0), in_part).collect())
    }
}
