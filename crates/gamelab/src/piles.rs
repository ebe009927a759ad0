//! What the games with piles have in common. Users count piles from 1.

use crate::numbers::numbers;
use crate::position::Step;
use anyhow::{bail, ensure, Result};
use gamecore::{heap, nim};
use itertools::Itertools;

pub const TAKE_SYNTAX: &str =
    "PILE COUNT, as in `1 2` to take 2 from pile 1 (with one pile, COUNT is enough)";

/// A move, and the piles that it leaves.
pub type PileStep = Step<Vec<u64>>;

pub fn take_step(piles: &[u64], step: nim::Move) -> PileStep {
    let (pile, count) = (step.pile + 1, piles[step.pile] - step.leave);
    Step {
        words: format!("take {count} from pile {pile}"),
        typed: format!("{pile} {count}"),
        after: step.apply(piles),
    }
}

/// A move that may leave two piles of one. It is typed as PILE COUNT, or PILE COUNT PART.
pub fn split_step(piles: &[u64], step: heap::Move) -> PileStep {
    let (pile, (small, large)) = (step.heap + 1, step.leave);
    let count: u64 = piles[step.heap] - small - large;
    let words: String = match (count, small) {
        (0, _) => format!("split pile {pile} into {small} and {large}"),
        (_, 0) => format!("take {count} from pile {pile}"),
        _ => format!("take {count} from pile {pile} and split the rest into {small} and {large}"),
    };
    let typed: String = match small {
        0 => format!("{pile} {count}"),
        _ => format!("{pile} {count} {small}"),
    };
    Step {
        words,
        typed,
        after: step.apply(piles),
    }
}

/// The piles as gamecore's splitting games list them: sorted, and without empty ones.
pub fn without_order(piles: &[u64]) -> Vec<u64> {
    piles
        .iter()
        .copied()
        .filter(|&pile| pile > 0)
        .sorted()
        .collect()
}

/// Takes 1 from the largest pile, which leaves the opponent most room to go wrong.
pub fn take_one(piles: &[u64]) -> Option<PileStep> {
    let pile = piles.iter().position_max()?;
    Some(take_step(
        piles,
        nim::Move {
            pile,
            leave: piles[pile].checked_sub(1)?,
        },
    ))
}

/// Every move that takes from 1 to `max_take` from one pile.
pub fn all_takes(piles: &[u64], max_take: u64) -> impl Iterator<Item = PileStep> + '_ {
    piles.iter().enumerate().flat_map(move |(pile, &size)| {
        let leaving = move |count: u64| nim::Move {
            pile,
            leave: size - count,
        };
        (1..=size.min(max_take)).map(move |count| take_step(piles, leaving(count)))
    })
}

/// The index of the pile with this number.
pub fn pile_index(piles: &[u64], pile: u64) -> Result<usize> {
    let count: u64 = piles.len() as u64;
    ensure!(
        (1..=count).contains(&pile),
        "there is no pile {pile}; piles count from 1, and the last is {count}"
    );
    Ok(pile as usize - 1)
}

/// The index of the pile that a move names, and the numbers after it.
pub fn pile_and_rest(piles: &[u64], line: &str, syntax: &str) -> Result<(usize, Vec<u64>)> {
    match &numbers(line, syntax)?[..] {
        &[only] if piles.len() == 1 => Ok((0, vec![only])),
        [pile, rest @ ..] if !rest.is_empty() => Ok((pile_index(piles, *pile)?, rest.to_vec())),
        _ => bail!("type {syntax}"),
    }
}

/// What is left of a pile after taking `count`.
pub fn left_after(piles: &[u64], pile: usize, count: u64) -> Result<u64> {
    let size = piles[pile];
    ensure!(count <= size, "pile {} has only {size}", pile + 1);
    Ok(size - count)
}

/// A move that takes from 1 to `max_take` from one pile.
pub fn parse_take(piles: &[u64], line: &str, max_take: u64, syntax: &str) -> Result<PileStep> {
    let (pile, rest) = pile_and_rest(piles, line, syntax)?;
    let [count] = rest[..] else {
        bail!("type {syntax}")
    };
    ensure!(count >= 1, "a move takes at least 1");
    let leave = left_after(piles, pile, count)?;
    ensure!(count <= max_take, "a move takes at most {max_take}");
    Ok(take_step(piles, nim::Move { pile, leave }))
}
