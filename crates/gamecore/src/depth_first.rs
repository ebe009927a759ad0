//! The memoised depth-first search under the solvers.

use crate::hasher::PositionHasher;
use crate::Game;
use std::collections::HashMap;
use std::fmt;
use std::hash::BuildHasherDefault;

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
pub(crate) struct DepthFirst<G: Game, V> {
    game: G,
    budget: usize,
    /// `None` marks a position on the current path.
    memo: HashMap<G::Position, Option<V>, BuildHasherDefault<PositionHasher>>,
    /// Empty between calls, and kept only for its room.
    option_values: Vec<V>,
}

impl<G: Game, V: Copy + PartialEq> DepthFirst<G, V> {
    pub(crate) fn new(game: G, budget: usize) -> Self {
        DepthFirst {
            game,
            budget,
            memo: HashMap::default(),
            option_values: Vec::new(),
        }
    }

    /// The value of a position that is solved already.
    fn known(&self, position: &G::Position) -> Option<V> {
        *self.memo.get(position)?
    }

    /// The value of `root`, where `combine` gets a position's value from those of its options.
    pub(crate) fn value(
        &mut self,
        root: &G::Position,
        mut combine: impl FnMut(&[V]) -> V,
    ) -> Result<V, SolveError> {
        if let Some(value) = self.known(root) {
            return Ok(value);
        }
        // The path lives on the heap, so a long game cannot overflow the call stack.
        let mut path = Vec::new();
        let mut option_values: Vec<V> = std::mem::take(&mut self.option_values);
        let mut unsolved: Option<G::Position> = Some(root.clone());
        let error: SolveError = loop {
            if let Some(position) = unsolved {
                if self.memo.contains_key(&position) {
                    break SolveError::Cycle;
                }
                if self.memo.len() >= self.budget {
                    let budget: usize = self.budget;
                    break SolveError::OverBudget { budget };
                }
                self.memo.insert(position.clone(), None);
                let moves = self.game.moves(position.clone());
                path.push((position, moves, option_values.len()));
            } else if let Some((position, _, first_option)) = path.pop() {
                let value: V = combine(&option_values[first_option..]);
                option_values.truncate(first_option);
                option_values.push(value);
                self.memo.insert(position, Some(value));
            }
            let Some((_, moves, _)) = path.last_mut() else {
                self.option_values = option_values;
                return Ok(self.option_values.swap_remove(0));
            };
            unsolved = self.next_unsolved(moves, &mut option_values);
        };
        // Left in place, the abandoned path would look like a cycle to the next call.
        for (position, _, _) in path {
            self.memo.remove(&position);
        }
        Err(error)
    }

    /// Pushes the values of `options`, up to one that is unsolved.
    fn next_unsolved(
        &self,
        options: &mut impl Iterator<Item = G::Position>,
        values: &mut Vec<V>,
    ) -> Option<G::Position> {
        options.find(|option| match self.known(option) {
            Some(value) => {
                values.push(value);
                false
            }
            None => true,
        })
    }

    /// The options that have `value`, of a position that [`DepthFirst::value`] has solved.
    pub(crate) fn options_with(&self, solved: &G::Position, value: V) -> Vec<G::Position> {
        let options = self.game.moves(solved.clone());
        let has_value = |option: &G::Position| self.known(option) == Some(value);
        options.filter(has_value).collect()
    }
}
