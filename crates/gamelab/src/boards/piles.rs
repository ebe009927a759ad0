//! What the games with piles have in common. Users count piles from 1.

use super::Step;
use crate::game::number;
use anyhow::{bail, ensure, Result};
use gamecore::nim;
use itertools::Itertools;

pub const TAKE_SYNTAX: &str =
    "PILE COUNT, as in `1 2` to take 2 from pile 1 (with one pile, COUNT is enough)";

pub fn picture(piles: &[u64]) -> String {
    const MOST_DRAWN: u64 = 50;
    let index_width = piles.len().to_string().len();
    let size_width = piles.iter().max().unwrap_or(&0).to_string().len();
    let row = |(index, &size): (usize, &u64)| {
        let stones = std::iter::repeat_n('o', size.min(MOST_DRAWN) as usize).chunks(5);
        let stones = stones.into_iter().map(String::from_iter).join(" ");
        let more = if size > MOST_DRAWN { " ..." } else { "" };
        format!(
            "pile {:index_width$}: {size:size_width$}  {stones}{more}",
            index + 1
        )
        .trim_end()
        .to_owned()
    };
    piles.iter().enumerate().map(row).join("\n")
}

/// The values in binary over their xor, each after its label.
pub fn xor_table(rows: impl Iterator<Item = (String, u64)>) -> String {
    let mut rows = rows.collect_vec();
    rows.push(("xor".to_owned(), nim::nim_sum(rows.iter().map(|row| row.1))));
    let all_bits = rows.iter().fold(1, |bits, row| bits | row.1);
    let bits = all_bits.ilog2() as usize + 1;
    let label_width = rows
        .iter()
        .map(|row| row.0.chars().count())
        .max()
        .unwrap_or(0);
    let width = rows
        .iter()
        .map(|row| row.1.to_string().len())
        .max()
        .unwrap_or(0);
    let mut lines = rows
        .iter()
        .map(|(label, value)| format!("  {label:label_width$}  {value:width$} = {value:0bits$b}"));
    lines.join("\n")
}

/// Why a position wins or loses, from each part's label and Grundy value.
pub fn sum_reason(parts: Vec<(String, u64)>) -> String {
    let total = nim::nim_sum(parts.iter().map(|part| part.1));
    let verdict = if total == 0 {
        "is 0, and no move can keep it so"
    } else {
        "is not 0, so a move can make it 0"
    };
    match &parts[..] {
        [(label, value)] => format!("{label} = {value}. This Grundy value {verdict}."),
        _ => format!(
            "The xor of the Grundy values {verdict}:\n{}",
            xor_table(parts.into_iter())
        ),
    }
}

pub fn take_step(piles: &[u64], step: nim::Move) -> Step {
    let (pile, count) = (step.pile + 1, piles[step.pile] - step.leave);
    Step {
        words: format!("take {count} from pile {pile}"),
        typed: format!("{pile} {count}"),
        after: step.apply(piles),
    }
}

/// Takes 1 from the largest pile, which leaves the opponent most room to go wrong.
pub fn take_one(piles: &[u64]) -> Option<Step> {
    let pile = piles.iter().position_max()?;
    Some(take_step(
        piles,
        nim::Move {
            pile,
            leave: piles[pile].checked_sub(1)?,
        },
    ))
}

pub fn numbers(line: &str, syntax: &str) -> Result<Vec<u64>> {
    let words = line
        .split(|c: char| c.is_whitespace() || c == ',')
        .filter(|word| !word.is_empty());
    words
        .map(|word| number(word).or_else(|error| bail!("{error}; type {syntax}")))
        .collect()
}

/// The index of the pile that a move names, and the numbers after it.
pub fn pile_and_rest(piles: &[u64], line: &str, syntax: &str) -> Result<(usize, Vec<u64>)> {
    match &numbers(line, syntax)?[..] {
        &[only] if piles.len() == 1 => Ok((0, vec![only])),
        [pile, rest @ ..] if !rest.is_empty() => {
            let count = piles.len();
            ensure!(
                (1..=count as u64).contains(pile),
                "there is no pile {pile}; piles count from 1, and the last is {count}"
            );
            Ok((*pile as usize - 1, rest.to_vec()))
        }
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
pub fn parse_take(piles: &[u64], line: &str, max_take: u64, syntax: &str) -> Result<Step> {
    let (pile, rest) = pile_and_rest(piles, line, syntax)?;
    let [count] = rest[..] else {
        bail!("type {syntax}")
    };
    ensure!(count >= 1, "a move takes at least 1");
    let leave = left_after(piles, pile, count)?;
    ensure!(count <= max_take, "a move takes at most {max_take}");
    Ok(take_step(piles, nim::Move { pile, leave }))
}
