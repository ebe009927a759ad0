//! Which recent heaps have each value, as a row of bits for the value.
//!
//! All rows lie in one array, and slide along it as the table grows, each into the room that the
//! next one leaves. So a value and a distance below the present block are always the same number
//! of bits from the block's start, and one load answers for all the heaps of the block.

use std::convert::TryInto;

/// How many heaps make a block: the whole bytes left of a `u64` after a shift of up to 7 bits.
pub(super) const BLOCK: usize = 56;
/// The bits in a row. It is no power of two, to keep the rows out of each other's cache sets.
const ROW: usize = 16_384 + 512;
/// How many values have a row.
const MOST_ROWS: usize = 2048;

/// A value, and a distance below a heap at which to look for it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Probe(u32);

impl Probe {
    pub(super) fn value(self) -> u16 {
        (self.0 as usize / ROW) as u16
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Recent {
    bytes: Vec<u8>,
    rows: usize,
}

/// The byte that has the bit of `heap` in the row of `value`.
fn place(value: u16, heap: usize) -> usize {
    ((usize::from(value) + 1) * ROW + heap) / 8
}

impl Recent {
    /// Notes the last block of `values`, in place of the oldest.
    pub(super) fn record_block(&mut self, values: &[u16]) {
        let block = values.len().saturating_sub(BLOCK)..values.len();
        let has_row = |&heap: &usize| usize::from(values[heap]) < MOST_ROWS;
        let oldest = block.clone().filter_map(|heap| heap.checked_sub(ROW));
        for heap in oldest.filter(has_row) {
            self.bytes[place(values[heap], heap)] = 0;
        }
        let largest: Option<u16> = block.clone().filter(has_row).map(|heap| values[heap]).max();
        self.rows = self
            .rows
            .max(largest.map_or(0, |value| usize::from(value) + 1));
        self.bytes.resize(place(self.rows as u16, values.len()), 0);
        for heap in block.filter(has_row) {
            self.bytes[place(values[heap], heap)] |= 1 << (heap % 8);
        }
    }

    /// The probe for `value` at a `distance` of at least a block, if the rows reach there.
    pub(super) fn probe(&self, value: u16, distance: usize) -> Option<Probe> {
        let is_covered: bool = usize::from(value) < self.rows && distance <= ROW;
        is_covered.then(|| Probe(((usize::from(value) + 1) * ROW - distance) as u32))
    }

    /// A bit for each heap of the block from `start` at which some probe finds its value. The bits
    /// past the block mean nothing.
    #[inline]
    pub(super) fn hits(&self, start: usize, probes: &[Probe]) -> u64 {
        let window: &[u8] = &self.bytes[start / 8..];
        probes.iter().fold(0, |hits, &Probe(bit)| {
            let first: usize = bit as usize / 8;
            let word: [u8; 8] = window[first..first + 8]
                .try_into()
                .expect("the lengths match");
            hits | u64::from_le_bytes(word) >> (bit % 8)
        })
    }
}
