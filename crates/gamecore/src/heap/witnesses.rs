//! Proving, for a block of heaps at once, that they have a split with a given value.
//!
//! A witness is a part that once completed such a split. With that part fixed, the other parts of
//! a block's heaps lie side by side, so a few instructions try it for all of them.

use super::recent::{Probe, Recent, BLOCK};
use std::convert::TryFrom;

/// The most witnesses kept for one value. A near one saves only a short scan, a far one a long.
const MOST_NEAR: usize = 384;
const MOST_FAR: usize = 2048;
/// How many near witnesses are tried between looks at whether the block is done.
const NEAR_AT_ONCE: usize = 16;

#[derive(Clone, Copy, Debug)]
struct FarWitness {
    /// The fixed part plus what the move takes: how far below a heap its other part lies.
    distance: u32,
    /// The value that the other part must have.
    needle: u16,
}

/// The witnesses for one value, the likeliest first. Near ones have a recent heap as the other part.
#[derive(Clone, Debug, Default)]
struct Lists {
    near: Vec<Probe>,
    far: Vec<FarWitness>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Witnesses {
    by_target: Vec<Lists>,
    recent: Recent,
}

impl Witnesses {
    /// Notes the last block of `values`.
    pub(super) fn record_block(&mut self, values: &[u16]) {
        self.recent.record_block(values);
    }

    /// Learns from the split of the heap after `values` into `small` and `large`.
    pub(super) fn learn(
        &mut self,
        values: &[u16],
        (small, large): (usize, usize),
        frequency: impl Fn(u16) -> i64,
    ) {
        // From any closer, the other part could lie in the block itself, and not be known yet.
        if values.len() - large < BLOCK {
            return;
        }
        let target: usize = usize::from(values[small] ^ values[large]);
        if target >= self.by_target.len() {
            self.by_target.resize(target + 1, Lists::default());
        }
        let Lists { near, far } = &mut self.by_target[target];
        if let Some(probe) = self.recent.probe(values[large], values.len() - large) {
            return keep_likeliest(near, MOST_NEAR, probe, |it| frequency(it.value()));
        }
        let sought: usize = std::cmp::max_by_key(small, large, |&part| frequency(values[part]));
        if let Ok(distance) = u32::try_from(values.len() - sought) {
            let needle: u16 = values[sought];
            let witness: FarWitness = FarWitness { distance, needle };
            keep_likeliest(far, MOST_FAR, witness, |it| frequency(it.needle));
        }
    }

    /// One bit for each heap of the block after `values` that some witness for `target` works for.
    ///
    /// `found` are those that need none. Witnesses learnt in a block may be tried from the next.
    pub(super) fn try_block(&self, values: &[u16], target: usize, mut found: u64) -> u64 {
        let Some(lists) = self.by_target.get(target) else {
            return found;
        };
        for probes in lists.near.chunks(NEAR_AT_ONCE) {
            found |= self.recent.hits(values.len(), probes);
            if found == u64::MAX {
                return found;
            }
        }
        for witness in &lists.far {
            let parts: &[u16] = &values[values.len() - witness.distance as usize..];
            let mut open: u64 = !found;
            while open != 0 {
                let lane: u32 = open.trailing_zeros();
                found |= u64::from(parts[lane as usize] == witness.needle) << lane;
                open &= open - 1;
            }
            if found == u64::MAX {
                break;
            }
        }
        found
    }
}

/// Adds `new` to a `list` of at `most` witnesses, in the order of their `chance`.
fn keep_likeliest<W>(list: &mut Vec<W>, most: usize, new: W, chance: impl Fn(&W) -> i64) {
    let to_beat: i64 = chance(&new);
    let is_as_likely = |other: &W| chance(other) >= to_beat;
    // A full list soon holds only the best, so look at its end before searching it.
    if !list.get(most - 1).is_some_and(is_as_likely) {
        list.insert(list.partition_point(is_as_likely), new);
        list.truncate(most);
    }
}
