//! How a position is stored: its values, and in a game with sides then 1 if Second is to move.

use crate::game::{Features, Position};
use crate::kind::{Kind, Parameter};
use crate::search::Found;
use crate::typed::Type;
use crate::value::{fields, Value};
use anyhow::{ensure, Result};
use itertools::Itertools;

pub struct Shape {
    pub types: Vec<Type>,
    /// The values that are kept sorted.
    piles: Vec<usize>,
    has_sides: bool,
}

impl Shape {
    /// `parameters` are those of the position, if their kinds are known.
    pub fn new(types: Vec<Type>, parameters: &[Parameter], features: Features) -> Shape {
        let is_piles = |each: &Parameter| matches!(each.kind, Kind::Piles { .. });
        Shape {
            types,
            piles: parameters.iter().positions(is_piles).collect(),
            has_sides: features.has_sides,
        }
    }

    pub fn key(&self, position: &Position) -> Result<Vec<u64>> {
        let types = position.values.iter().map(Value::value_type);
        ensure!(
            types.eq(self.types.iter().copied()),
            "the position does not fit `fn moves`"
        );
        let mut key: Vec<u64> = encoded(&position.values);
        self.sort_piles(&mut key);
        key.extend(self.has_sides.then_some(u64::from(!position.is_first)));
        Ok(key)
    }

    pub fn position(&self, key: &[u64]) -> Position {
        Position {
            values: Value::decode(&self.types, key),
            is_first: self.is_first(key),
        }
    }

    pub fn is_first(&self, key: &[u64]) -> bool {
        !self.has_sides || key.last() == Some(&0)
    }

    pub fn sort_piles_of(&self, found: &mut Found) {
        if self.piles.is_empty() {
            return;
        }
        let mut start: usize = 0;
        for part in &found.parts {
            if start < part.end {
                self.sort_piles(&mut found.numbers[start..part.end]);
            }
            start = part.end;
        }
    }

    fn sort_piles(&self, key: &mut [u64]) {
        for &piles in &self.piles {
            let size = |(of, items): (Type, &[u64])| usize::from(of != Type::Number) + items.len();
            let at: usize = fields(&self.types[..piles], key).map(size).sum();
            let end: usize = at + key[at] as usize;
            key[at + 1..=end].sort_unstable_by_key(|item| item.cast_signed());
        }
    }
}

pub fn encoded(values: &[Value]) -> Vec<u64> {
    let mut key: Vec<u64> = Vec::new();
    for value in values {
        value.encode(&mut key);
    }
    key
}
