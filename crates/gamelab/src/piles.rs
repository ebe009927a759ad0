//! What the games with piles have in common. Users count piles from 1.

use crate::numbers::numbers;
use crate::position::Step;
use anyhow::{bail, ensure, Result};
use gamecore::heap::Move;
use itertools::Itertools;

pub const TAKE_SYNTAX: &str =
    "PILE COUNT, as in `1 2` to take 2 from pile 1 (with one pile, COUNT is enough)";

/// A move, and the piles that it leaves.
pub type PileStep = Step<Vec<u64>>;

/// The move that leaves `leave` in the pile of index `heap`.
pub fn take_step(piles: &[u64], heap: usize, leave: u64) -> PileStep {
    let leave: (u64, u64) = (0, leave);
    split_step(piles, Move { heap, leave })
}

/// A move that may leave two piles of one. It is typed as PILE COUNT, or PILE COUNT PART.
pub fn split_step(piles: &[u64], step: Move) -> PileStep {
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
    let kept = piles.iter().copied().filter(|&pile| pile > 0);
    kept.sorted().collect()
}

/// Takes 1 from the largest pile, which leaves the opponent most room to go wrong.
pub fn take_one(piles: &[u64]) -> Option<PileStep> {
    let pile = piles.iter().position_max()?;
    Some(take_step(piles, pile, piles[pile].checked_sub(1)?))
}

/// Every move that takes from 1 to `max_take` from one pile.
pub fn all_takes(piles: &[u64], max_take: u64) -> impl Iterator<Item = PileStep> + '_ {
    piles.iter().enumerate().flat_map(move |(pile, &size)| {
        (1..=size.min(max_take)).map(move |count| take_step(piles, pile, size - count))
    })
}

/// The index of the pile with this number.
fn pile_index(piles: &[u64], pile: u64) -> Result<usize> {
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

/// What is left after `takes`, each a pile's number and a count, in piles that all differ.
pub fn left_after_each(piles: &[u64], takes: impl Iterator<Item = (u64, u64)>) -> Result<Vec<u64>> {
    let mut after: Vec<u64> = piles.to_vec();
    for (pile, count) in takes {
        let index: usize = pile_index(piles, pile)?;
        let is_whole: bool = after[index] == piles[index];
        ensure!(is_whole, "pile {pile} can be chosen only once");
        ensure!(count >= 1, "a move takes at least 1");
        after[index] = left_after(piles, index, count)?;
    }
    Ok(after)
}

/// The two piles that splitting `part` off `size` leaves, the smaller first. A part of 0 is no split.
pub fn parts(size: u64, part: u64) -> Result<(u64, u64)> {
    ensure!(
        part == 0 || part < size,
        "a part must be smaller than the {size} that is split"
    );
    Ok((part.min(size - part), part.max(size - part)))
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
    Ok(take_step(piles, pile, leave))
}
