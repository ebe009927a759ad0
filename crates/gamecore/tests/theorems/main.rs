//! Every closed form against the solvers, published values and large inputs.

mod bash;
mod circular_kayles;
mod conformance;
mod from_the_rules;
mod graph;
mod heap;
mod large;
mod nim;
mod nim_product;
mod solver;
mod sprague_grundy;
mod wythoff;

use gamecore::{Game, Outcome, Solver};
use itertools::Itertools;
use std::fmt::Debug;

const BUDGET: usize = 5_000_000;

/// A claimed outcome and claimed winning moves are the solver's, each move once.
fn assert_solved<G: Game>(
    solver: &mut Solver<G>,
    position: &G::Position,
    outcome: Outcome,
    winning_moves: impl Iterator<Item = G::Position>,
) where
    G::Position: Debug,
{
    assert_eq!(Ok(outcome), solver.outcome(position), "{position:?}");
    let expected = solver.winning_moves(position).unwrap();
    assert_eq!(
        winning_moves.counts(),
        expected.into_iter().counts(),
        "{position:?}"
    );
}
