//! Grundy values of games whose moves split a position.

use crate::nimber::mex_of;
use crate::search::Search;
use crate::{sum, Game, Nimber, SolveError};
use std::hash::Hash;

/// The rules of a game in which a move replaces one part with any number of independent parts.
pub trait SplitGame {
    /// A piece of the position that moves elsewhere do not affect.
    type Part: Clone + Eq + Hash;

    /// For each legal move in `part`, the parts that it leaves. Two calls must list them alike.
    fn splits(
        &self,
        part: Self::Part,
    ) -> impl Iterator<Item = impl IntoIterator<Item = Self::Part>>;
}

/// The parts that any move leaves, one after another: all that a part's value depends on.
struct Pieces<G>(G);

impl<G: SplitGame> Game for Pieces<G> {
    type Position = G::Part;

    fn moves(&self, part: G::Part) -> impl Iterator<Item = G::Part> {
        self.0.splits(part).flatten()
    }
}

/// Derives the Grundy values of a [`SplitGame`]: a move's value is the xor of its parts' values.
///
/// Only single parts are remembered, never their combinations. Where parts can be numbered,
/// [`dense::split_values`](crate::dense::split_values) is quicker.
///
/// ```
/// use gamecore::{Nimber, Rules, SplitSolver};
///
/// // Cut a sheet of paper in two. Who leaves a strip of width 1 loses, so nobody does.
/// let paper = Rules::new(|&(w, h): &(u32, u32)| {
///     let down = (2..=w / 2).map(move |cut| [(cut, h), (w - cut, h)]);
///     down.chain((2..=h / 2).map(move |cut| [(w, cut), (w, h - cut)]))
/// });
/// let mut solver = SplitSolver::new(paper, 40_000);
/// assert_eq!(solver.grundy(&(3, 2)), Ok(Nimber(0)));
/// assert_eq!(solver.winning_moves_in_sum(&[(4, 2)]), Ok(vec![(0, vec![(2, 2), (2, 2)])]));
/// ```
pub struct SplitSolver<G: SplitGame> {
    search: Search<Pieces<G>, Nimber>,
}

impl<G: SplitGame> SplitSolver<G> {
    /// A solver that remembers at most `budget` parts over all its calls.
    pub fn new(game: G, budget: usize) -> Self {
        let search = Search::new(Pieces(game), budget);
        SplitSolver { search }
    }

    /// As [`Solver::with_move_budget`](crate::Solver::with_move_budget). A move counts once for
    /// each part that it leaves.
    #[must_use]
    pub fn with_move_budget(mut self, budget: u64) -> Self {
        self.search.limit_moves(budget);
        self
    }

    /// The Grundy value of `part`.
    ///
    /// # Errors
    /// If a part can come back, or past a budget. What was solved before stays valid.
    pub fn grundy(&mut self, part: &G::Part) -> Result<Nimber, SolveError> {
        let mut options: Vec<Nimber> = Vec::new();
        self.search.value(part, |Pieces(game), part, pieces| {
            // The search gives one list of values, which the moves divide up again.
            let mut pieces = pieces.iter().copied();
            options.clear();
            game.splits(part.clone()).for_each(|parts| {
                options.push(parts.into_iter().filter_map(|_| pieces.next()).sum());
            });
            mex_of(&options)
        })
    }

    /// What each move in `part` leaves, for the moves to the value `target`.
    ///
    /// # Errors
    /// As [`SplitSolver::grundy`].
    pub fn moves_to(
        &mut self,
        part: &G::Part,
        target: Nimber,
    ) -> Result<Vec<Vec<G::Part>>, SolveError> {
        self.grundy(part)?;
        Ok(self.splits_with(part, target).collect())
    }

    /// The winning moves in the sum of `parts`: the index of a part, and what is left of it.
    ///
    /// # Errors
    /// As [`SplitSolver::grundy`].
    #[allow(clippy::type_complexity)]
    pub fn winning_moves_in_sum(
        &mut self,
        parts: &[G::Part],
    ) -> Result<Vec<(usize, Vec<G::Part>)>, SolveError> {
        let values = parts.iter().map(|part| self.grundy(part));
        let values: Vec<Nimber> = values.collect::<Result<_, _>>()?;
        let in_part = |index: usize, value: Nimber| self.splits_with(&parts[index], value);
        Ok(sum::moves_to(values.into_iter(), Nimber(0), in_part).collect())
    }

    fn splits_with(
        &self,
        solved: &G::Part,
        target: Nimber,
    ) -> impl Iterator<Item = Vec<G::Part>> + '_ {
        let splits = self.search.game.0.splits(solved.clone());
        let splits = splits.map(|parts| parts.into_iter().collect::<Vec<_>>());
        splits.filter(move |parts| {
            let values = parts.iter().map(|part| self.search.known(part));
            values.sum::<Option<Nimber>>() == Some(target)
        })
    }
}
