//! Holds the claim against the search.

use super::finding::{Refutation, Tally};
use anyhow::{Context, Result};
use itertools::Itertools;
use rules::{
    inputs, Answer, Budget, Kind, Move, Options, OutOfSteps, Position, Script, Solver, Value,
};

const MOST_SMALL_INPUTS: usize = 100_000;
const LONGEST_ROW: usize = 20;
const INPUTS_OF_A_SIZE: usize = 30;

/// Tries every input, smallest first, while the steps last.
pub fn small(
    solver: &Solver,
    budget: &Budget,
    steps: u64,
    tally: &mut Tally,
) -> Result<Option<Refutation>> {
    budget.allow(steps);
    let all = inputs::small(solver.script().parameters()).take(MOST_SMALL_INPUTS);
    until_spent(solver, budget, all, tally)
}

/// Tries random inputs of each length, with ever larger numbers while the steps last.
pub fn larger(
    solver: &Solver,
    budget: &Budget,
    steps: u64,
    random: &mut fastrand::Rng,
    tally: &mut Tally,
) -> Result<Option<Refutation>> {
    let parameters = solver.script().parameters();
    let has_rows: bool = parameters
        .iter()
        .any(|input| !matches!(input.kind, Kind::Number { .. }));
    let longest: usize = if has_rows { LONGEST_ROW } else { 1 };
    for length in 1..=longest {
        budget.allow(steps / longest as u64);
        let sizes = (0..=proof::LARGEST.ilog2()).flat_map(|bits| [1_i64 << bits; INPUTS_OF_A_SIZE]);
        let all = sizes.map(|largest| inputs::random(parameters, random, largest, length));
        if let Some(refutation) = until_spent(solver, budget, all.unique(), tally)? {
            return Ok(Some(refutation));
        }
    }
    Ok(None)
}

fn until_spent(
    solver: &Solver,
    budget: &Budget,
    all: impl Iterator<Item = Vec<Value>>,
    tally: &mut Tally,
) -> Result<Option<Refutation>> {
    for input in all {
        match compare(solver, budget, &input, tally) {
            Ok(None) => {}
            Err(error) if error.is::<OutOfSteps>() => break,
            found => return found.with_context(|| format!("at {}", input.iter().join(" "))),
        }
    }
    Ok(None)
}

/// Solves one input, if it is valid.
pub fn compare(
    solver: &Solver,
    budget: &Budget,
    input: &[Value],
    tally: &mut Tally,
) -> Result<Option<Refutation>> {
    const STEPS_FOR_THE_MOVE: u64 = 10_000_000;
    let script: &Script = solver.script();
    if !script.is_valid(input)? {
        return Ok(None);
    }
    let truth: Answer = solver.answer(input)?;
    let claims_win: bool = script.claim(input)?;
    tally.add(input);
    if claims_win == (truth.sign() == Some(1)) {
        return Ok(None);
    }
    budget.allow(STEPS_FOR_THE_MOVE);
    Ok(Some(Refutation {
        input: input.to_vec(),
        claims_win,
        truth: Some(truth),
        // The claim is false even if no move can be shown.
        option: telling_move(solver, input)
            .ok()
            .flatten()
            .map(|chosen| chosen.parts),
    }))
}

/// A best move, or any if all lose.
fn telling_move(solver: &Solver, input: &[Value]) -> Result<Option<Move>> {
    let position: Position = solver.script().start(input)?;
    let Options::Moves(moves) = solver.script().options(&position)? else {
        return Ok(None);
    };
    Ok(solver
        .best_moves(&position)?
        .into_iter()
        .chain(moves)
        .next())
}
