//! All the smallest cases.

use itertools::Itertools;
use judgekit::{Bounds, Case, Shape};

/// Every case up to the greatest size at which there are at most `most`, smallest first.
///
/// A case's size is how far its values lie above their least, plus how much longer than the
/// shortest its list is.
pub fn tiny(shape: &Shape, most: usize) -> Vec<Case> {
    let mut cases = Vec::new();
    let Bounds(shortest, longest) = shape.lengths();
    for size in 0..most as u64 {
        let complete = cases.len();
        for length in shortest..=longest.min(shortest + size) {
            let slots: Vec<Bounds> = [shape.numbers.clone(), shape.list_slots(length)].concat();
            let mut least = slots.iter().map(|bounds| bounds.0).collect_vec();
            let mut keep = |values: &[u64]| {
                let (numbers, list) = values.split_at(shape.numbers.len());
                let case = Case {
                    numbers: numbers.to_vec(),
                    list: list.to_vec(),
                };
                cases.extend(shape.allows_case(&case).then_some(case));
                cases.len() <= most
            };
            if !spread(size - (length - shortest), &slots, &mut least, 0, &mut keep) {
                cases.truncate(complete);
                return cases;
            }
        }
    }
    cases
}

/// Adds `extra` to `values[first..]` in every way that `slots` allow, until `keep` says to stop.
fn spread(
    extra: u64,
    slots: &[Bounds],
    values: &mut [u64],
    first: usize,
    keep: &mut impl FnMut(&[u64]) -> bool,
) -> bool {
    if extra == 0 {
        return keep(values);
    }
    (first..slots.len()).all(|slot| {
        let Bounds(least, greatest) = slots[slot];
        let smallest_share = if slot + 1 == slots.len() { extra } else { 1 };
        let go_on = (smallest_share..=extra.min(greatest - least)).all(|share| {
            values[slot] = least + share;
            spread(extra - share, slots, values, slot + 1, keep)
        });
        values[slot] = least;
        go_on
    })
}
