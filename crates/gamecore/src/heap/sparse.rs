//! The sparse space: a mask that calls most heaps common and few rare.
//!
//! A heap is common when its value has an odd number of the mask's bits. Two common values never
//! xor to a common one, so a split with a common value has a rare part, and pairing each rare heap
//! with its complement finds them all. The result is exact for any mask; a good one makes it fast.

use super::rules::HeapGame;

/// The plan is reviewed each time the table has grown by one part in this many.
const REVIEW_GROWTH: usize = 8;
/// What it costs to search for one value, counted in pairings. It was found by measurement.
const SEARCH_COST: i64 = 10;
/// How many splits a scan tries in the time of one pairing.
const SCAN_SPEEDUP: i64 = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Mask {
    value_bits: usize,
    /// 1 if the heap's parity counts as one more bit, which some games need.
    heap_bit: usize,
    /// The parity of what a split takes. The heap's parity is counted relative to it.
    taken: usize,
}

impl Mask {
    #[inline]
    fn is_common(self, value: usize, heap: usize) -> bool {
        ((value & self.value_bits) << 1 | (heap ^ self.taken) & self.heap_bit).count_ones() % 2 == 1
    }
}

/// Which heaps are paired with their complements. The other splits are searched for on demand.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Plan {
    /// Best when there are few values, and no good mask.
    #[default]
    None,
    Rare(Mask),
    /// Best when there are many values for the number of heaps.
    All,
}

impl Plan {
    #[inline]
    fn pairs(self, value: u16, heap: usize) -> bool {
        match self {
            Plan::None => false,
            Plan::Rare(mask) => !mask.is_common(value.into(), heap),
            Plan::All => true,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct SparseSpace {
    plan: Plan,
    /// The heaps that the plan pairs, ascending, with their values.
    rare: Vec<(usize, u16)>,
    /// How many even and odd heaps have each value. The length is a power of two.
    counts: Vec<[i64; 2]>,
    review_at: usize,
}

impl SparseSpace {
    /// Whether every split of `heap` with this value has a rare part.
    #[inline]
    pub(super) fn is_common(&self, value: usize, heap: usize) -> bool {
        match self.plan {
            Plan::None => false,
            Plan::Rare(mask) => mask.is_common(value, heap),
            // The marks for 0 are unsure where equal halves are forbidden.
            Plan::All => value != 0,
        }
    }

    /// The heaps to pair with their complements in any total up to `total`.
    #[inline]
    pub(super) fn rare(&self, total: usize) -> &[(usize, u16)] {
        match self.plan {
            Plan::All => &self.rare[..self.rare.len().min(total / 2)],
            _ => &self.rare,
        }
    }

    pub(super) fn frequency(&self, value: u16) -> i64 {
        self.counts
            .get(usize::from(value))
            .map_or(0, |[even, odd]| even + odd)
    }

    #[inline]
    pub(super) fn record(&mut self, heap: usize, value: u16) {
        let index = usize::from(value);
        if index >= self.counts.len() {
            self.counts.resize((index + 1).next_power_of_two(), [0; 2]);
        }
        self.counts[index][heap % 2] += 1;
        if self.plan.pairs(value, heap) {
            self.rare.push((heap, value));
        }
    }

    /// Changes to the cheapest plan, if the table has grown enough since the last time.
    pub(super) fn review(&mut self, game: &HeapGame, values: &[u16]) {
        if values.len() < self.review_at {
            return;
        }
        self.review_at = values.len() + values.len() / REVIEW_GROWTH;
        // The costs of one heap, in pairings.
        let (heaps, search) = (values.len() as i64, SEARCH_COST * self.counts.len() as i64);
        let masked = self
            .best_mask(game, heaps)
            .map(|(rare, mask)| (rare + search, Plan::Rare(mask)));
        let plans = masked.into_iter().chain([
            (heaps / 2, Plan::All),
            (heaps / 2 / SCAN_SPEEDUP + 2 * search, Plan::None),
        ]);
        let plan = plans
            .min_by_key(|&(cost, _)| cost)
            .map_or(Plan::None, |(_, plan)| plan);
        if plan != self.plan {
            self.plan = plan;
            let heaps = values.iter().copied().enumerate().skip(1);
            self.rare = heaps
                .filter(|&(heap, value)| plan.pairs(value, heap))
                .collect();
        }
    }

    /// The mask with the fewest rare heaps, and their number.
    fn best_mask(&self, game: &HeapGame, heaps: i64) -> Option<(i64, Mask)> {
        let taken = (game.leave_two.first()? % 2) as usize;
        // The parts' parities tell the heap's only if all splits take an equal amount, modulo 2.
        let parity_tells = game.leave_two.iter().all(|take| take % 2 == taken as u64);
        let candidates = (0..=usize::from(parity_tells)).flat_map(|heap_bit| {
            let sign = 1 - 2 * heap_bit as i64;
            let signed = self
                .counts
                .iter()
                .map(|count| count[taken] + sign * count[1 - taken]);
            let leads = walsh_hadamard(signed.collect()).into_iter().enumerate();
            leads.map(move |(value_bits, lead)| {
                (
                    lead,
                    Mask {
                        value_bits,
                        heap_bit,
                        taken,
                    },
                )
            })
        });
        let (lead_of_rare, mask) = candidates.min_by_key(|&(lead, _)| lead)?;
        Some(((heaps + lead_of_rare) / 2, mask))
    }
}

/// For every mask at once: the counts with an even number of its bits, less those with an odd.
fn walsh_hadamard(mut counts: Vec<i64>) -> Vec<i64> {
    let mut half = 1;
    while half < counts.len() {
        for block in counts.chunks_exact_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            for (a, b) in low.iter_mut().zip(high) {
                (*a, *b) = (*a + *b, *a - *b);
            }
        }
        half *= 2;
    }
    counts
}
