//! Numbers the positions that a search meets.

use hashbrown::{DefaultHashBuilder, HashTable};
use std::hash::BuildHasher;

/// A position's number.
pub type Id = u32;

/// A key of one to four numbers below these is also found in an array, without hashing. The
/// sides are odd, so that a column does not fall into one set of the processor's cache.
const SIDES: [u64; 4] = [4_000_001, 2039, 161, 45];

#[derive(Default)]
pub struct Keys {
    /// The keys, end to end.
    numbers: Vec<u64>,
    ends: Vec<usize>,
    hasher: DefaultHashBuilder,
    hashed: HashTable<Id>,
    /// For each length of key, one more than the id, or 0. Memory is taken only where it is touched.
    direct: [Vec<Id>; SIDES.len()],
}

impl Keys {
    pub fn key(&self, id: Id) -> &[u64] {
        key_in(&self.numbers, &self.ends, id)
    }

    #[inline(always)]
    pub fn find(&self, key: &[u64]) -> Option<Id> {
        match direct_place(key) {
            Some(place) => self.direct[key.len() - 1].get(place)?.checked_sub(1),
            None => self.find_hashed(key),
        }
    }

    #[inline(never)]
    fn find_hashed(&self, key: &[u64]) -> Option<Id> {
        let hash: u64 = self.hasher.hash_one(key);
        self.hashed.find(hash, |&id| self.key(id) == key).copied()
    }

    /// Gives the next id to a key that has none.
    pub fn add(&mut self, key: &[u64]) -> Id {
        let id: Id = self.ends.len() as Id;
        self.numbers.extend(key);
        self.ends.push(self.numbers.len());
        if let Some(place) = direct_place(key) {
            let ids: &mut Vec<Id> = &mut self.direct[key.len() - 1];
            if ids.is_empty() {
                *ids = vec![0; SIDES[key.len() - 1].pow(key.len() as u32) as usize];
            }
            ids[place] = id + 1;
        } else {
            let hash = |&id: &Id| self.hasher.hash_one(key_in(&self.numbers, &self.ends, id));
            self.hashed.insert_unique(hash(&id), id, hash);
        }
        id
    }
}

fn key_in<'a>(numbers: &'a [u64], ends: &[usize], id: Id) -> &'a [u64] {
    let start: usize = id.checked_sub(1).map_or(0, |before| ends[before as usize]);
    &numbers[start..ends[id as usize]]
}

#[inline(always)]
fn direct_place(key: &[u64]) -> Option<usize> {
    fn place<const N: usize>(key: [u64; N]) -> Option<usize> {
        let side: u64 = SIDES[N - 1];
        let digit = |place: u64, number: u64| (number < side).then(|| place * side + number);
        Some(key.into_iter().try_fold(0, digit)? as usize)
    }
    match *key {
        [a] => place([a]),
        [a, b] => place([a, b]),
        [a, b, c] => place([a, b, c]),
        [a, b, c, d] => place([a, b, c, d]),
        _ => None,
    }
}
