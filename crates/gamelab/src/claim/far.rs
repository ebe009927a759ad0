//! Tests the claim far beyond the search, against its own values at the options.

use super::finding::{Evidence, Refutation};
use super::search;
use crate::guess::draws::{Draws, Scale, TooCostly};
use anyhow::Result;
use itertools::Itertools;
use rules::{inputs, Budget, Entry, Options, OutOfSteps, Position, Script, Solver, Value};
use std::ops::RangeInclusive;

/// The steps that one input may take: first for many cheap inputs, then for a few dear ones.
const TIERS: [u64; 2] = [2_000, 100_000];
const MOST_NAMED_INPUTS: usize = 5000;
const RANDOM_INPUTS: usize = 20_000;
const LONGEST_ROW: i64 = 200;
/// Two moves lead back to First where the sides differ; a third passes a position that is not valid.
const DEEPEST: usize = 3;

/// The signs that a position may have for the player to move, if the claim is true.
type Signs = RangeInclusive<i64>;

pub fn test(
    solver: &Solver,
    budget: &Budget,
    steps: u64,
    evidence: &mut Evidence,
) -> Option<Refutation> {
    let constants: Vec<i64> = constants(solver.script());
    TIERS.into_iter().find_map(|steps_each| {
        let end: u64 = budget.spent().saturating_add(steps / TIERS.len() as u64);
        let mut too_costly: TooCostly = TooCostly::default();
        let named = named_inputs(solver.script(), &constants).take(MOST_NAMED_INPUTS);
        let all = named
            .interleave(drawn_inputs(
                solver.script(),
                budget,
                &constants,
                steps_each,
            ))
            .unique();
        all.take_while(|_| budget.spent() < end).find_map(|input| {
            if too_costly.covers(&input) {
                return None;
            }
            budget.allow(steps_each);
            // A far input that has too many moves, or that overflows, says nothing.
            test_one(solver, budget, &input, evidence).unwrap_or_else(|error| {
                if error.is::<OutOfSteps>() {
                    too_costly.add(&input);
                }
                None
            })
        })
    })
}

/// The numbers in the rules and in the claim, largest first.
fn constants(script: &Script) -> Vec<i64> {
    let mut all: Vec<i64> = script
        .typed(Entry::Claim)
        .map(proof::constants)
        .unwrap_or_default();
    all.extend(script.constants());
    all.into_iter().sorted().rev().dedup().collect()
}

/// The inputs that are made of the constants.
fn named_inputs(script: &Script, constants: &[i64]) -> impl Iterator<Item = Vec<Value>> {
    let values: Vec<Value> = constants.iter().copied().map(Value::Number).collect();
    itertools::repeat_n(values, script.parameters().len()).multi_cartesian_product()
}

fn drawn_inputs<'a>(
    script: &'a Script,
    budget: &'a Budget,
    constants: &[i64],
    seed: u64,
) -> impl Iterator<Item = Vec<Value>> + 'a {
    let mut draws: Draws = Draws::new(script, seed);
    draws.notable = constants.iter().copied().filter(|&x| x > 0).collect();
    (0..RANDOM_INPUTS).filter_map(move |turn| {
        let largest: i64 = draws.any_size(proof::LARGEST.cast_signed());
        // Half are small, as only those may have few enough moves.
        let largest: i64 = if turn % 2 == 0 {
            largest
        } else {
            largest.isqrt().isqrt()
        };
        let length: usize = draws.any_size(LONGEST_ROW).max(1) as usize;
        let base: Vec<Value> = inputs::random(
            script.parameters(),
            &mut draws.random,
            length as i64,
            length,
        );
        let mut input: Vec<Value> = draws.input(&base, Scale { largest, length });
        let constant: Option<i64> = draws.random.choice(&draws.notable).copied();
        if let Some(constant) = constant.filter(|_| turn % 3 == 0) {
            let index: usize = draws.random.usize(..input.len());
            input = draws.holding(input, index, constant);
        }
        budget.allow(TIERS[0]);
        draws.valid(input)
    })
}

fn test_one(
    solver: &Solver,
    budget: &Budget,
    input: &[Value],
    evidence: &mut Evidence,
) -> Result<Option<Refutation>> {
    let script: &Script = solver.script();
    if !script.is_valid(input)? {
        return Ok(None);
    }
    if script.has(Entry::Start) {
        // Its options are no inputs, so the claim says nothing of them. Play may be short, though.
        return search::compare(solver, budget, input, &mut evidence.searched);
    }
    let claims_win: bool = script.claim(input)?;
    let (signs, option) = by_options(solver, &script.start(input)?, DEEPEST)?;
    let must_win: bool = *signs.start() == 1;
    if !must_win && *signs.end() == 1 {
        return Ok(None);
    }
    evidence.spot_checked.add(input);
    Ok((must_win != claims_win).then(|| Refutation {
        input: input.to_vec(),
        claims_win,
        truth: None,
        option,
    }))
}

/// What a position is worth if the claim is true of its options, and the best of those.
fn by_options(
    solver: &Solver,
    position: &Position,
    depth: usize,
) -> Result<(Signs, Option<Vec<Position>>)> {
    let exactly = |sign: i64| Ok((sign..=sign, None));
    let moves = match solver.script().options(position)? {
        Options::End(answer) => return answer.sign().map_or(Ok((-1..=1, None)), exactly),
        Options::Moves(moves) => moves,
    };
    let Some(mut best) = moves.first() else {
        return exactly(if solver.is_misere() { 1 } else { -1 });
    };
    let (mut least, mut most): (i64, i64) = (-1, -1);
    for chosen in &moves {
        let theirs: Signs = match &chosen.parts[..] {
            [option] => claimed(solver, option, depth - 1)?,
            _ => -1..=1,
        };
        most = most.max(-theirs.start());
        if -theirs.end() > least {
            (least, best) = (-theirs.end(), chosen);
        }
        if least == 1 {
            break;
        }
    }
    Ok((least..=most, Some(best.parts.clone())))
}

fn claimed(solver: &Solver, position: &Position, depth: usize) -> Result<Signs> {
    let script: &Script = solver.script();
    Ok(
        if !position.is_first || !script.is_valid(&position.values)? {
            match depth {
                0 => -1..=1,
                _ => by_options(solver, position, depth)?.0,
            }
        } else if script.claim(&position.values)? {
            1..=1
        } else if script.features().has_draws {
            -1..=0
        } else {
            -1..=-1
        },
    )
}
