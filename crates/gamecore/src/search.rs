//! The memoised depth-first search under the solvers.

use crate::Game;
use std::collections::HashMap;
use std::fmt;

/// Why a solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// A position can be reached from itself, so play need not end.
    Cycle,
    /// The answer needs more positions than the solver may remember.
    OverBudget {
        /// The number of positions that was allowed.
        budget: usize,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SolveError::Cycle => write!(f, "the game has a cycle, so play need not end"),
            SolveError::OverBudget { budget } => {
                write!(f, "the game has more than the budget of {budget} positions")
            }
        }
    }
}

impl std::error::Error for SolveError {}

/// Gives each position a value that depends only on the values of its options.
pub(crate) struct Search<G: Game, V> {
    game: G,
    budget: usize,
    /// `None` marks a position on the current path.
    memo: HashMap<G::Position, Option<V>>,
}

impl<G: Game, V: Copy + PartialEq> Search<G, V> {
    pub(crate) fn new(game: G, budget: usize) -> Self {
        let memo = HashMap::new();
        Search { game, budget, memo }
    }

    /// The value of `root`, where `combine` turns the values of the options into a value.
    pub(crate) fn value(
        &mut self,
        root: &G::Position,
        combine: impl Fn(&[V]) -> V,
    ) -> Result<V, SolveError> {
        // The path lives on the heap, so a long game cannot overflow the call stack.
        let mut path = Vec::new();
        let mut option_values: Vec<V> = Vec::new();
        let mut next: Option<G::Position> = Some(root.clone());
        let error = loop {
            if let Some(position) = next {
                match self.memo.get(&position) {
                    Some(Some(value)) => option_values.push(*value),
                    Some(None) => break SolveError::Cycle,
                    None if self.memo.len() >= self.budget => {
                        let budget = self.budget;
                        break SolveError::OverBudget { budget };
                    }
                    None => {
                        self.memo.insert(position.clone(), None);
                        let moves = self.game.moves(position.clone());
                        path.push((position, moves, option_values.len()));
                    }
                }
            } else if let Some((position, _, first_option)) = path.pop() {
                let value = combine(&option_values[first_option..]);
                option_values.truncate(first_option);
                option_values.push(value);
                self.memo.insert(position, Some(value));
            }
            match path.last_mut() {
                Some((_, moves, _)) => next = moves.next(),
                None => return Ok(option_values[0]),
            }
        };
        // Left in place, the abandoned path would look like a cycle to the next call.
        for (position, _, _) in path {
            self.memo.remove(&position);
        }
        Err(error)
    }

    /// The options that have `value`, of a position that [`Search::value`] has solved.
    pub(crate) fn options_with(&self, solved: &G::Position, value: V) -> Vec<G::Position> {
        let options = self.game.moves(solved.clone());
        options
            .filter(|option| self.memo.get(option) == Some(&Some(value)))
            .collect()
    }
}
