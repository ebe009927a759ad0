//! A game from a closure.

use crate::Game;
use std::hash::Hash;
use std::marker::PhantomData;

/// A game given by a closure that lists a position's moves.
///
/// ```
/// use gamecore::{Outcome, Play, Rules, Solver};
///
/// // Take a square number of stones.
/// let squares = Rules::new(|&n: &u64| (1..).map_while(move |root| n.checked_sub(root * root)));
/// let mut solver = Solver::new(squares, Play::Normal, 1_000);
/// assert_eq!(solver.outcome(&7), Ok(Outcome::P));
/// ```
#[derive(Clone, Copy)]
pub struct Rules<P, F> {
    moves: F,
    position: PhantomData<fn(P)>,
}

impl<P, I: IntoIterator, F: Fn(&P) -> I> Rules<P, F> {
    /// The game with these `moves`.
    pub fn new(moves: F) -> Self {
        let position = PhantomData;
        Rules { moves, position }
    }
}

impl<P: Clone + Eq + Hash, I: IntoIterator<Item = P>, F: Fn(&P) -> I> Game for Rules<P, F> {
    type Position = P;

    fn moves(&self, position: P) -> impl Iterator<Item = P> {
        (self.moves)(&position).into_iter()
    }
}
