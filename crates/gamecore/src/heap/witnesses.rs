//! Proving, for a block of heaps at once, that they have a split with a given value.
//!
//! A witness is a part that once completed such a split. With that part fixed, the other parts of
//! a block's heaps lie side by side, so a few instructions try it for all of them.

use std::cmp::Reverse;
use std::convert::TryFrom;

/// How many heaps make a block: one for each bit of a `u64`.
pub(super) const BLOCK: usize = 64;
/// How many blocks back, and for how many values, [`Witnesses::recent`] reaches.
const RECENT_BLOCKS: usize = 256;
const RECENT_VALUES: usize = 2048;
/// The most witnesses kept for one value. A near one saves only a short scan, a far one a long.
const MOST_NEAR: usize = 256;
const MOST_FAR: usize = 2048;

#[derive(Clone, Copy, Debug)]
struct Witness {
    /// The fixed part plus what the move takes: how far below a heap its other part lies.
    distance: u32,
    /// The value that the other part must have.
    needle: u16,
}

/// The witnesses for one value, the likeliest first.
#[derive(Clone, Debug, Default)]
struct Lists {
    near: Vec<Witness>,
    far: Vec<Witness>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Witnesses {
    by_target: Vec<Lists>,
    /// For each value, a ring with one bit for each recent heap that has it. The padding keeps
    /// the rings out of each other's cache sets.
    recent: Vec<[u64; RECENT_BLOCKS + 8]>,
}

impl Witnesses {
    /// Notes the last block of `values`, in place of the oldest.
    pub(super) fn record_block(&mut self, values: &[u16]) {
        let Some(start) = values.len().checked_sub(BLOCK) else {
            return;
        };
        let word = start / BLOCK % RECENT_BLOCKS;
        if let Some(oldest) = start.checked_sub(RECENT_BLOCKS * BLOCK) {
            for &value in &values[oldest..oldest + BLOCK] {
                self.recent
                    .get_mut(usize::from(value))
                    .into_iter()
                    .for_each(|ring| ring[word] = 0);
            }
        }
        for (lane, value) in values[start..]
            .iter()
            .map(|&value| usize::from(value))
            .enumerate()
        {
            if value < RECENT_VALUES {
                if value >= self.recent.len() {
                    self.recent.resize(value + 1, [0; RECENT_BLOCKS + 8]);
                }
                self.recent[value][word] |= 1 << lane;
            }
        }
    }

    /// Learns from the split of the heap after `values` into `small` and `large`.
    pub(super) fn learn(
        &mut self,
        values: &[u16],
        (small, large): (usize, usize),
        frequency: impl Fn(u16) -> i64,
    ) {
        let target = usize::from(values[small] ^ values[large]);
        if target >= self.by_target.len() {
            self.by_target.resize(target + 1, Lists::default());
        }
        let lists = &mut self.by_target[target];
        let is_near = values.len() - large < (RECENT_BLOCKS - 1) * BLOCK
            && usize::from(values[large]) < self.recent.len();
        let (list, sought) = match is_near {
            true => (&mut lists.near, large),
            false if frequency(values[small]) > frequency(values[large]) => (&mut lists.far, small),
            false => (&mut lists.far, large),
        };
        // From any closer, the sought part could lie in the block itself, and not be known yet.
        let Some(distance) = u32::try_from(values.len() - sought)
            .ok()
            .filter(|&it| it as usize >= BLOCK)
        else {
            return;
        };
        let rank = |needle: u16| Reverse(frequency(needle));
        let needle = values[sought];
        let place = list.partition_point(|other| rank(other.needle) <= rank(needle));
        list.insert(place, Witness { distance, needle });
        list.truncate(if is_near { MOST_NEAR } else { MOST_FAR });
    }

    /// One bit for each heap of the block after `values` that some witness for `target` works for.
    ///
    /// `found` are those that need none. Witnesses learnt in a block may be tried from the next.
    pub(super) fn try_block(&self, values: &[u16], target: usize, mut found: u64) -> u64 {
        let Some(lists) = self.by_target.get(target) else {
            return found;
        };
        for group in lists.near.chunks(8) {
            for witness in group {
                let first = values.len() - witness.distance as usize;
                let ring = &self.recent[usize::from(witness.needle)];
                let word =
                    |offset: usize| u128::from(ring[(first / BLOCK + offset) % RECENT_BLOCKS]);
                found |= ((word(1) << BLOCK | word(0)) >> (first % BLOCK)) as u64;
            }
            if found == u64::MAX {
                return found;
            }
        }
        for witness in &lists.far {
            let parts = &values[values.len() - witness.distance as usize..];
            let mut open = !found;
            while open != 0 {
                let lane = open.trailing_zeros();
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
