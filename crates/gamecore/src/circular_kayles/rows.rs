//! Perfect play from any stage: a broken ring is a sum of rows of Kayles, the octal game 0.77.

use super::{grundy, CircularKayles, Ring, Take};
use crate::heap::{GrundyTable, HeapGame};
use crate::{Grundy, Nimber};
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
            return grundy(self.size());
        }
        self.rows()
            .iter()
            .filter_map(|&(_, length)| kayles().grundy(length))
            .sum()
    }

    /// The winning moves in the ring as it stands, lazily.
    pub fn winning_moves(&self) -> impl Iterator<Item = Take> + '_ {
        self.moves_to(Nimber(0))
    }

    /// The moves to the Grundy value `target`, lazily.
    fn moves_to(&self, target: Nimber) -> impl Iterator<Item = Take> + '_ {
        let (firsts, lengths): (Vec<u64>, Vec<u64>) = self.rows().into_iter().unzip();
        let in_rows = kayles()
            .moves_to(lengths.clone(), target)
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
        self.first_moves_to(target).chain(in_rows)
    }

    /// In a whole ring, the moves to `target`. Each leaves one row, wherever it is made.
    fn first_moves_to(&self, target: Nimber) -> impl Iterator<Item = Take> + '_ {
        let reaches = |taken: u64| {
            let row: Option<u64> = self.size().checked_sub(taken);
            self.is_whole() && row.and_then(|row| kayles().grundy(row)) == Some(target)
        };
        let (one, two): (bool, bool) = (reaches(1), reaches(2));
        let moves = (one || two).then(|| self.legal_moves()).into_iter();
        moves.flatten().filter(move |take| match take {
            Take::One(_) => one,
            Take::Two(_) => two,
        })
    }
}

impl Grundy for CircularKayles {
    fn grundy_of(&self, ring: &Ring) -> Nimber {
        ring.grundy()
    }

    fn options_to(&self, ring: &Ring, target: Nimber) -> impl Iterator<Item = Ring> {
        ring.moves_to(target).map(move |take| ring.after(take))
    }
}
