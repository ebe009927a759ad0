//! Perfect play from any stage: a broken ring is a sum of rows of Kayles, the octal game 0.77.

use super::{winning_moves, Ring, Take};
use crate::heap::{GrundyTable, HeapGame};
use crate::Nimber;
use std::sync::OnceLock;

fn kayles() -> &'static GrundyTable {
    static TABLE: OnceLock<GrundyTable> = OnceLock::new();
    TABLE.get_or_init(|| {
        let mut table = GrundyTable::new(HeapGame::octal("0.77").expect("the code is valid"));
        table
            .extend_to(u64::MAX)
            .expect("Kayles has small values and a period");
        table
    })
}

impl Ring {
    /// The Grundy value of the ring as it stands.
    pub fn grundy(&self) -> Nimber {
        if self.is_whole() {
            // Up to two coins are a Nim pile, and every larger ring is P.
            return Nimber(if self.size() <= 2 { self.size() } else { 0 });
        }
        self.rows()
            .iter()
            .filter_map(|&(_, length)| kayles().grundy(length))
            .sum()
    }

    /// The winning moves in the ring as it stands, lazily.
    pub fn winning_moves(&self) -> impl Iterator<Item = Take> + '_ {
        let (firsts, lengths): (Vec<u64>, Vec<u64>) = self.rows().into_iter().unzip();
        let in_rows = kayles()
            .winning_moves(lengths.clone())
            .into_iter()
            .flatten();
        let in_rows = in_rows.flat_map(move |step| {
            let (small, large) = step.leave;
            let take = if lengths[step.heap] - small - large == 1 {
                Take::One
            } else {
                Take::Two
            };
            // Either of the two rows that are left can come first.
            let offsets = Some(small)
                .into_iter()
                .chain((small != large).then_some(large));
            let first = firsts[step.heap];
            offsets.map(move |offset| take(self.advance(first, offset)))
        });
        winning_moves(self.size())
            .filter(move |_| self.is_whole())
            .chain(in_rows)
    }
}
