//! Short rows, such as a list of takes, or the piles in an array.

use super::value::Items;
use super::{Path, Run, Value};
use crate::doubt::Doubt;
use crate::symbolic::{Number, Set};
use rules::typed::{Binary, Row};
use std::rc::Rc;

const LONGEST_ROW: usize = 1024;
const LONGEST_SORTED: usize = 16;

impl Run<'_> {
    pub(super) fn constant_row(&mut self, path: &mut Path, items: &[i64]) -> Value {
        if items.len() > LONGEST_ROW {
            return Value::Number(self.give_up(path, Doubt::List));
        }
        self.expressions += items.len();
        Value::row(items.iter().map(|&item| Number::constant(item)).collect())
    }

    pub(super) fn row(&mut self, path: &mut Path, operation: Row, operands: &[Value]) -> Value {
        let mut rows: Vec<Rc<Items>> = Vec::new();
        let mut numbers: Vec<Number> = Vec::new();
        for operand in operands {
            match operand.settled() {
                Value::Row(row) => rows.push(row),
                other => numbers.push(self.as_number(path, &other)),
            }
        }
        // An operation costs about as much as an expression for each item.
        let items: usize = rows.iter().map(|row| row.items.len()).sum();
        if !matches!(operation, Row::Length | Row::Item) {
            self.expressions += items;
        }
        let result: Option<Value> = match (operation, &rows[..], &numbers[..]) {
            _ if items > LONGEST_ROW => None,
            (Row::Of, [], items) => Some(Value::row(items.to_vec())),
            (_, [row], _) => self.on_row(path, operation, row, &numbers),
            (_, [a, b], []) => on_two_rows(operation, a, b),
            _ => None,
        };
        result.unwrap_or_else(|| Value::Number(self.give_up(path, Doubt::List)))
    }

    /// An operation that works even where the length varies.
    fn on_row(&mut self, path: &mut Path, op: Row, row: &Items, rest: &[Number]) -> Option<Value> {
        let items = row.items.iter().zip((0_i64..).map(Number::constant));
        let number: Number = match (op, rest) {
            (Row::Length, []) => row.length.clone(),
            (Row::Item, [index]) => {
                let index: Number = self.index(path, row, index);
                match index.as_constant() {
                    Some(index) => row.items.get(usize::try_from(index).ok()?)?.clone(),
                    None => items.fold(Number::constant(0), |others, (item, place)| {
                        item.or_else(&index.equals(&place), &others)
                    }),
                }
            }
            (Row::IndexOf, [wanted]) => {
                let items: Vec<(&Number, Number)> = items.collect();
                let backwards = items.into_iter().rev();
                backwards.fold(Number::constant(-1), |later, (item, place)| {
                    place.or_else(&(&item.equals(wanted) & &place.below(&row.length)), &later)
                })
            }
            (Row::Changed, [index, item]) => {
                let index: Number = self.index(path, row, index);
                let items: Vec<Number> = changed(&row.items, &index, item);
                let length: Number = row.length.clone();
                return Some(Value::Row(Items { items, length }.into()));
            }
            (Row::Pushed, [item]) => {
                let lengths: Vec<(i64, Set)> =
                    row.length.values(&path.guard, 1).unwrap_or_default();
                if let [(length, _)] = lengths[..] {
                    let kept: &[Number] = row.items.get(..usize::try_from(length).ok()?)?;
                    return Some(Value::row([kept, rest].concat()));
                }
                let mut items: Vec<Number> = changed(&row.items, &row.length, item);
                items.push(item.clone());
                let length: Number = row.length.plus(&Number::constant(1));
                return Some(Value::Row(Items { items, length }.into()));
            }
            _ => return self.on_items(path, op, exactly(row)?, rest),
        };
        Some(Value::Number(number))
    }

    fn on_items(
        &mut self,
        path: &mut Path,
        op: Row,
        items: &[Number],
        rest: &[Number],
    ) -> Option<Value> {
        let size = |number: &Number| usize::try_from(number.as_constant()?).ok();
        let mut fold = |op: Binary, first: &Number| {
            let all: Number =
                (items.iter()).fold(first.clone(), |a, b| self.binary(path, op, &a, b));
            Some(Value::Number(all))
        };
        let mut result: Vec<Number> = items.to_vec();
        match (op, rest) {
            (Row::Sum, []) => return fold(Binary::Add, &Number::constant(0)),
            (Row::Xor, []) => return fold(Binary::Xor, &Number::constant(0)),
            (Row::Min, []) => return fold(Binary::Min, items.first()?),
            (Row::Max, []) => return fold(Binary::Max, items.first()?),
            (Row::Reversed, []) => result.reverse(),
            (Row::Sorted, []) if items.len() <= LONGEST_SORTED => {
                for i in (1..items.len()).flat_map(|end| (0..end).rev()) {
                    let (a, b): (&Number, &Number) = (&result[i], &result[i + 1]);
                    (result[i], result[i + 1]) = (a.min(b), a.max(b));
                }
            }
            (Row::Without, [index]) => {
                result.remove(size(index).filter(|&index| index < items.len())?);
            }
            (Row::Padded, [length, item]) => {
                let length: usize = size(length).filter(|&length| length <= LONGEST_ROW)?;
                result.resize(length.max(items.len()), item.clone());
            }
            (Row::Slice, [from, end]) => {
                result.truncate(size(end)?);
                result.drain(..size(from)?.min(result.len()));
            }
            _ => return None,
        }
        Some(Value::row(result))
    }

    /// The index from the front.
    fn index(&mut self, path: &mut Path, row: &Items, index: &Number) -> Number {
        let index: Number = index.plus(&row.length).or_else(index.sign(), index);
        let outside: Set = index.sign() | &row.length.at_most(&index);
        self.doubt(path, Doubt::Fault, &outside);
        index
    }
}

fn on_two_rows(operation: Row, a: &Items, b: &Items) -> Option<Value> {
    let (a, b): (&[Number], &[Number]) = (exactly(a)?, exactly(b)?);
    match operation {
        Row::Joined => Some(Value::row([a, b].concat())),
        Row::Equal => {
            let is_as_long: Set = Set::of(a.len() == b.len());
            let same: Set = (a.iter().zip(b)).fold(is_as_long, |same, (a, b)| &same & &a.equals(b));
            Some(Value::Number(Number::unsigned([same])))
        }
        _ => None,
    }
}

/// The items of a row whose length does not vary.
fn exactly(row: &Items) -> Option<&[Number]> {
    row.items
        .get(..usize::try_from(row.length.as_constant()?).ok()?)
}

fn changed(items: &[Number], index: &Number, new: &Number) -> Vec<Number> {
    let item = |(old, at): (&Number, i64)| new.or_else(&index.equals(&Number::constant(at)), old);
    items.iter().zip(0..).map(item).collect()
}
