//! The next Grundy value, by the sparse-space method.
//!
//! For each heap, the values of its options are marked, and the least unmarked one is examined.
//! If it is common, every option that could have it has been marked, so it is the answer. If not,
//! witnesses and then a scan look for a split that has it. Marks are only ever made for real
//! options, and a value is only ever accepted after a complete search, so the result is exact.
//!
//! # A worked example
//! In Kayles, 0.77, a move takes one or two pins, and may split the row. Its values begin:
//!
//! | heap | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 |
//! |---|---|---|---|---|---|---|---|---|---|---|
//! | value | 1 | 2 | 3 | 1 | 4 | 3 | 2 | 1 | 4 | 2 |
//!
//! With the mask 111, the values 1, 2, 4 and 7 are common, and 0, 3, 5 and 6 are rare. So only the
//! heaps 3 and 6 are rare so far. The moves from heap 11 leave 10 or 9 pins:
//!
//! 1. The unsplit options, 10 and 9, mark the values 2 and 4.
//! 2. The splits with a rare part are 3 + 7, 6 + 4 and 3 + 6. They mark 1, 2 and 0.
//! 3. The least unmarked value is 3. It is rare, so two common heaps could still give it, and a scan
//!    finds 2 + 8. The same goes for 5, with 1 + 9.
//! 4. Next is 6, and a complete scan finds no split with it. So heap 11 has the value 6.
//!
//! Far out nearly every heap has a common value, and then no complete scan is needed. Most short
//! scans are spared too: a part that one finds is kept as a witness, and tried on later heaps.

use super::recent::BLOCK;
use super::rules::HeapGame;
use super::sparse::SparseSpace;
use super::witnesses::Witnesses;
use std::convert::{TryFrom, TryInto};
use std::ops::Range;

/// How many heaps are paired with the rare ones together. It must divide [`BLOCK`], because
/// the choice of rare heaps can change at the start of a block.
const GROUP: usize = 8;
/// How many values fit in 16 bits.
const ALL_VALUES: usize = 1 << u16::BITS;

/// A block's bits for its even heaps, and for its odd ones.
const EVEN_HEAPS: u64 = 0x5555_5555_5555_5555;
const ODD_HEAPS: u64 = !EVEN_HEAPS;
/// The bits of a word that stand for no heap.
const PAST_THE_BLOCK: u64 = u64::MAX << BLOCK;

/// For each value, the heaps of a group that have an option with it. Having a row for every
/// `u16` spares a bounds check; rows that are never touched take no memory.
type Marks = [[bool; GROUP]; ALL_VALUES];

#[derive(Clone)]
pub(super) struct Engine {
    space: SparseSpace,
    witnesses: Witnesses,
    marks: Box<Marks>,
    /// For each way to split, the rare heaps that were paired with this whole group at its start.
    paired: Vec<Range<usize>>,
    /// For each value, the heaps of this block that a witness works for, and whether they have
    /// been tried. There is a power of two of them, so that xors of values stay in range.
    witnessed: Vec<u64>,
    tried: Vec<bool>,
}

impl Engine {
    pub(super) fn new() -> Engine {
        Engine {
            space: SparseSpace::default(),
            witnesses: Witnesses::default(),
            marks: vec![[false; GROUP]; ALL_VALUES]
                .try_into()
                .expect("the lengths match"),
            paired: Vec::new(),
            witnessed: vec![0],
            tried: vec![false],
        }
    }

    /// The value of the heap after `values`, unless it is past 65535.
    #[inline]
    pub(super) fn next_value(&mut self, game: &HeapGame, values: &[u16]) -> Option<u16> {
        let heap = values.len();
        if heap % BLOCK == 0 && !game.leave_two.is_empty() {
            self.space.review(game, values);
            self.witnesses.record_block(values);
            self.witnessed.fill(0);
            self.tried.fill(false);
        }
        if heap % GROUP == 0 {
            self.mark_group(game, values);
        }
        self.mark_near_options(game, values);
        let (width, bit) = (self.witnessed.len(), 1 << (heap % BLOCK));
        let mut value = 0;
        loop {
            let rows = self.marks[value..width]
                .iter()
                .zip(&self.witnessed[value..]);
            value += rows
                .take_while(|&(row, heaps)| u64::from(row[heap % GROUP]) | heaps & bit != 0)
                .count();
            if value == width
                || self.space.is_common(value, heap)
                || !self.has_split(game, values, value)
            {
                break;
            }
            value += 1;
        }
        let value = u16::try_from(value).ok()?;
        if usize::from(value) == width {
            self.witnessed.resize(2 * width, 0);
            self.tried.resize(2 * width, false);
        }
        if heap > 0 {
            self.space.record(heap, value);
        }
        Some(value)
    }

    /// Marks, for a whole group, the splits with a rare part whose other part is known already.
    fn mark_group(&mut self, game: &HeapGame, values: &[u16]) {
        let (marks, start) = (&mut *self.marks, values.len());
        let rare = self.space.rare(start + GROUP);
        marks[..self.witnessed.len()].fill([false; GROUP]);
        self.paired.clear();
        for &take in &game.leave_two {
            let take = take as usize;
            let near = rare
                .iter()
                .take_while(|&&(part, _)| part + take < GROUP)
                .count();
            let new = rare[near..]
                .iter()
                .rev()
                .take_while(|&&(part, _)| part + take >= start)
                .count();
            let far = near..rare.len() - new;
            mark_pairs(
                marks,
                values,
                start.saturating_sub(take),
                &rare[far.clone()],
            );
            self.paired.push(far);
        }
        if game.unequal {
            // An even heap may have been paired with two equal halves, whose xor is 0.
            marks[0]
                .iter_mut()
                .step_by(2)
                .for_each(|mark| *mark = false);
        }
    }

    /// Marks the options of one heap that `mark_group` could not.
    #[inline]
    fn mark_near_options(&mut self, game: &HeapGame, values: &[u16]) {
        let (heap, marks) = (values.len(), &mut *self.marks);
        let mut mark = |value: u16| marks[usize::from(value)][heap % GROUP] = true;
        game.unsplit_options(heap as u64)
            .for_each(|left| mark(values[left as usize]));
        for (total, far) in game.split_totals(heap as u64).zip(&self.paired) {
            let (total, rare) = (total as usize, self.space.rare(heap - heap % GROUP + GROUP));
            let forbidden_half = if game.unequal { total } else { 0 };
            rare[..far.start]
                .iter()
                .chain(&rare[far.end..])
                .for_each(|&(part, value)| {
                    if part < total && 2 * part != forbidden_half {
                        mark(value ^ values[total - part]);
                    }
                });
        }
    }

    /// The heaps of this block, from the one after `values` on, that are quickly seen to have a
    /// split with the value `target`.
    fn try_block(&self, values: &[u16], target: usize) -> u64 {
        let (space, lane): (&SparseSpace, usize) = (&self.space, values.len() % BLOCK);
        // Heaps that are done, or for which the value is common, need no witness.
        let mut needless: u64 = ((1 << lane) - 1) | PAST_THE_BLOCK;
        for (parity, heaps) in [(0, EVEN_HEAPS), (1, ODD_HEAPS)] {
            if space.is_common(target, parity) {
                needless |= heaps;
            }
        }
        let known: &[u16] = &values[..values.len() - lane];
        self.witnesses.try_block(known, target, needless) & !needless
    }

    /// Whether the heap after `values` has a split with the value `target`.
    fn has_split(&mut self, game: &HeapGame, values: &[u16], target: usize) -> bool {
        let (heap, lane) = (values.len(), values.len() % BLOCK);
        // A fixed part for the value 0 could pair a heap with two equal halves.
        let parts_can_be_fixed: bool = !(game.unequal && target == 0);
        if parts_can_be_fixed && !std::mem::replace(&mut self.tried[target], true) {
            self.witnessed[target] = self.try_block(values, target);
            if self.witnessed[target] >> lane & 1 == 1 {
                return true;
            }
        }
        let split = game.split_totals(heap as u64).find_map(|total| {
            let largest = game.largest_smaller_part(total) as usize;
            scan(values, total as usize, largest, target as u16)
                .map(|small| (small, total as usize - small))
        });
        if let Some(split) = split.filter(|_| parts_can_be_fixed) {
            let space = &self.space;
            self.witnesses
                .learn(values, split, |value| space.frequency(value));
        }
        split.is_some()
    }
}

/// Pairs each of `rare` with the totals of a group, which start at `total`. Most time goes here.
fn mark_pairs(marks: &mut Marks, values: &[u16], total: usize, rare: &[(usize, u16)]) {
    let Some(last_start) = values.len().checked_sub(GROUP) else {
        return;
    };
    for &(part, value) in rare {
        let start = total - part;
        assert!(start <= last_start);
        for (lane, &other) in values[start..start + GROUP].iter().enumerate() {
            marks[usize::from(value) ^ usize::from(other)][lane] = true;
        }
    }
}

/// The smaller part, from `1..=largest`, of some split of `total` whose value is `target`.
fn scan(values: &[u16], total: usize, largest: usize, target: u16) -> Option<usize> {
    const CHUNK: usize = 32;
    let is_hit = |small: &usize| values[*small] ^ values[total - small] == target;
    // Parts within a block's width cannot be witnesses, so they come last.
    let first = BLOCK.min(largest + 1);
    let smalls = values[first..largest + 1].chunks_exact(CHUNK);
    let larges = values[total - largest..total + 1 - first].rchunks_exact(CHUNK);
    // `|` where `any` would stop early: only this form is vectorised.
    let has_hit = |(small, large): &(&[u16], &[u16])| {
        (0..CHUNK).fold(false, |hit, i| {
            hit | (small[i] ^ large[CHUNK - 1 - i] == target)
        })
    };
    let misses = smalls
        .zip(larges)
        .take_while(|chunks| !has_hit(chunks))
        .count();
    (first + misses * CHUNK..=largest)
        .chain(1..first)
        .find(is_hit)
}
