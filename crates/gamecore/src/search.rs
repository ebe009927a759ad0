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
    /// The answer needs more moves than the solver may try.
    OverMoveBudget {
        /// The number of moves that was allowed.
        budget: u64,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SolveError::Cycle => write!(f, "the game has a cycle, so play need not end"),
            SolveError::OverBudget { budget } => {
                write!(f, "the game has more than the budget of {budget} positions")
            }
            SolveError::OverMoveBudget { budget } => {
                write!(f, "the game has more than the budget of {budget} moves")
            }
        }
    }
}

impl std::error::Error for SolveError {}

/// Gives each position a value that depends only on the values of its options.
pub(crate) struct Search<G: Game, V> {
    pub(crate) game: G,
    budget: usize,
    move_budget: u64,
    moves_tried: u64,
    /// `None` marks a position on the current path.
    memo: HashMap<G::Position, Option<V>, BuildHasherDefault<PositionHasher>>,
    /// Empty between calls, and kept only for its room.
    option_values: Vec<V>,
}

impl<G: Game, V: Copy + PartialEq> Search<G, V> {
    pub(crate) fn new(game: G, budget: usize) -> Self {
        Search {
            game,
            budget,
            move_budget: u64::MAX,
            moves_tried: 0,
            memo: HashMap::default(),
            option_values: Vec::new(),
        }
    }

    pub(crate) fn limit_moves(&mut self, budget: u64) {
        (self.move_budget, self.moves_tried) = (budget, 0);
    }

    /// The value of a position that is solved already.
    pub(crate) fn known(&self, position: &G::Position) -> Option<V> {
        *self.memo.get(position)?
    }

    /// The value of `root`, where `combine` gets a position's value from those of its options.
    pub(crate) fn value(
        &mut self,
        root: &G::Position,
        mut combine: impl FnMut(&G, &G::Position, &[V]) -> V,
    ) -> Result<V, SolveError> {
        if let Some(value) = self.known(root) {
            return Ok(value);
        }
        // The path lives on the heap, so a long game cannot overflow the call stack.
        let mut path = Vec::new();
        let mut option_values: Vec<V> = std::mem::take(&mut self.option_values);
        let mut unsolved: Option<G::Position> = Some(root.clone());
        let error: SolveError = loop {
            if self.moves_tried > self.move_budget {
                let budget: u64 = self.move_budget;
                break SolveError::OverMoveBudget { budget };
            }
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
                let value: V = combine(&self.game, &position, &option_values[first_option..]);
                option_values.truncate(first_option);
                option_values.push(value);
                self.memo.insert(position, Some(value));
            }
            let Some((_, moves, _)) = path.last_mut() else {
                self.option_values = option_values;
                return Ok(self.option_values.swap_remove(0));
            };
            let before: usize = option_values.len();
            unsolved = self.next_unsolved(moves, &mut option_values);
            self.moves_tried +=
                (option_values.len() - before) as u64 + u64::from(unsolved.is_some());
        };
        // Left in place, the abandoned path would look like a cycle to the next call.
        for (position, _, _) in path {
            self.memo.remove(&position);
        }
        Err(error)
    }

    /// Pushes the values of `options`, up to one that is unsolved or past the budget of moves.
    fn next_unsolved(
        &self,
        options: &mut impl Iterator<Item = G::Position>,
        values: &mut Vec<V>,
    ) -> Option<G::Position> {
        let full: u64 = (values.len() as u64).saturating_add(self.move_budget - self.moves_tried);
        options.find(|option| match self.known(option) {
            Some(value) if (values.len() as u64) < full => {
                values.push(value);
                false
            }
            _ => true,
        })
    }

    /// The options that have `value`, of a position that [`Search::value`] has solved.
    pub(crate) fn options_with(&self, solved: &G::Position, value: V) -> Vec<G::Position> {
        let options = self.game.moves(solved.clone());
        let has_value = |option: &G::Position| self.known(option) == Some(value);
        options.filter(has_value).collect()
    }
}
