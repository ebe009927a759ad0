//! Cases for every value of a small range, in which a mistake about that value shows.
//!
//! A wrong Grundy value for one pile hardly ever changes a random case, which wins either way. It
//! does change a losing case that holds the pile once. Such a case is found with the reference,
//! and with no knowledge of the game: the piles so far that others could not cancel are a basis,
//! and the next pile is tried beside each subset of it, as in Gaussian elimination.

use super::reference::Reference;
use crate::generate::Generator;
use anyhow::Result;
use judgekit::{Bounds, Case, List, Shape};

/// The most values in a small range.
const SMALL: u64 = 256;
/// This bounds the runs of the reference.
const MOST_PROBES: usize = 2000;

fn small(Bounds(least, greatest): Bounds) -> impl Iterator<Item = u64> {
    (least..=greatest).take_while(move |_| greatest - least < SMALL)
}

pub fn cases(reference: &Reference, shape: &Shape, generator: &mut Generator) -> Result<Vec<Case>> {
    let mut cases: Vec<Case> = Vec::new();
    for (slot, &bounds) in shape.numbers.iter().enumerate() {
        for value in small(bounds) {
            let mut case: Case = generator.borderline();
            case.numbers[slot] = value;
            cases.push(case);
        }
    }
    if let Some(List { values, .. }) = shape.list.filter(|list| !list.move_set) {
        let numbers: Vec<u64> = generator.random().numbers;
        // A pair of equal piles changes nothing in a sum of games.
        let case_of = |mut list: Vec<u64>| {
            while (list.len() as u64) < shape.lengths().0 {
                list.extend([values.0; 2]);
            }
            let numbers: Vec<u64> = numbers.clone();
            Case { numbers, list }
        };
        let pair: Case = case_of(vec![values.1; 2]);
        cases.extend(small(values).map(|pile| case_of(vec![pile])));
        if small(values).next().is_some() && shape.allows_case(&pair) {
            let losing: String = reference.answer(&shape.render(&[pair]))?;
            cases.extend(cancelled(reference, shape, values, &losing, case_of)?);
        }
    }
    Ok(generator.allowed(cases))
}

/// For each pile, a case with it that has the `losing` answer, if one is found.
fn cancelled(
    reference: &Reference,
    shape: &Shape,
    piles: Bounds,
    losing: &str,
    case_of: impl Fn(Vec<u64>) -> Case,
) -> Result<Vec<Case>> {
    let (mut cases, mut basis): (Vec<Case>, Vec<u64>) = (Vec::new(), Vec::new());
    let (mut probes, mut last_subset): (usize, usize) = (0, 0);
    'piles: for pile in small(piles) {
        // Neighbouring piles tend to have like values, so like subsets come first.
        for subset in (0..1 << basis.len()).map(|change: usize| last_subset ^ change) {
            let chosen = (0..basis.len()).filter(|bit| subset >> bit & 1 == 1);
            let case: Case = case_of(chosen.map(|bit| basis[bit]).chain([pile]).collect());
            probes += 1;
            if probes > MOST_PROBES {
                break 'piles;
            }
            let input = [case];
            if shape.allows(&input) && reference.answer(&shape.render(&input))? == losing {
                cases.extend(input);
                last_subset = subset;
                continue 'piles;
            }
        }
        // Its value is new. A program that takes it for the pile before calls this pair a loss.
        cases.push(case_of(vec![pile.saturating_sub(1), pile]));
        basis.push(pile);
    }
    Ok(cases)
}
