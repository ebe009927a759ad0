//! Functions on lists and words that give a new value.

use super::run::{too_large, MOST_BYTES};
use super::RhaiResult;
use itertools::Itertools;
use rhai::{Array, Blob, Dynamic, Engine, ImmutableString};
use std::ops::{Range, RangeInclusive};

pub fn register(rhai: &mut Engine) {
    rhai.register_fn("changed", |list: Array, at: i64, item: Dynamic| {
        changed(list, at, item)
    })
    .register_fn("changed", |word: &str, at: i64, letter: char| {
        changed(letters(word), at, letter).map(String::from_iter)
    })
    .register_fn("changed", |word: &str, at: i64, text: &str| {
        let letter = text.chars().exactly_one();
        let letter: char = letter.map_err(|_| "`changed` puts one letter into a word")?;
        changed(letters(word), at, letter).map(String::from_iter)
    })
    .register_fn("without", without::<Dynamic>)
    .register_fn("without", |word: &str, at: i64| {
        without(letters(word), at).map(String::from_iter)
    })
    .register_fn("reversed", |list: Array| {
        list.into_iter().rev().collect::<Array>()
    })
    .register_fn("reversed", |word: &str| {
        word.chars().rev().collect::<String>()
    })
    .register_fn("sorted", |list: &mut Array| {
        integers("sorted", list).map(|items| items.into_iter().sorted().collect::<Dynamic>())
    })
    .register_fn("sorted", |word: &str| {
        word.chars().sorted().collect::<String>()
    })
    .register_fn("min", |word: &str| extreme("min", word.chars().min()))
    .register_fn("max", |word: &str| extreme("max", word.chars().max()))
    .register_fn("min", |list: &mut Array| {
        extreme("min", integers("min", list)?.into_iter().min())
    })
    .register_fn("max", |list: &mut Array| {
        extreme("max", integers("max", list)?.into_iter().max())
    })
    .register_fn("xor", |list: &mut Array| {
        integers("xor", list).map(|items| items.iter().fold(0, |xor, item| xor ^ item))
    })
    .register_fn("sum", |list: &mut Array| -> RhaiResult<i64> {
        let sum = integers("sum", list)?
            .into_iter()
            .try_fold(0, i64::checked_add);
        sum.ok_or_else(|| "Addition overflow in `sum`".into())
    });
    register_slices(rhai, "extract", |list: &mut Array, span| span.of(list));
    for name in ["extract", "sub_string"] {
        register_slices(rhai, name, |word: &mut ImmutableString, span| {
            String::from_iter(span.of(&letters(word)))
        });
    }
    register_fills(rhai);
}

/// So many items from an index, which counts from the end if it is negative.
struct Span(i64, i64);

impl Span {
    fn of<T: Clone>(self, row: &[T]) -> Vec<T> {
        let Span(from, count) = self;
        let from: i64 = if from < 0 {
            from + row.len() as i64
        } else {
            from
        };
        let items = row.iter().skip(from.max(0) as usize);
        items.take(count.max(0) as usize).cloned().collect()
    }
}

/// Rhai's own refuse a constant list, and take one item for an empty range such as `1..=0`.
fn register_slices<T: Clone + 'static, R: Clone + 'static>(
    rhai: &mut Engine,
    name: &str,
    slice: fn(&mut T, Span) -> R,
) {
    let between = |from: i64, end: i64| Span(from.max(0), end.saturating_sub(from.max(0)));
    rhai.register_fn(name, move |row: &mut T, from: i64| {
        slice(row, Span(from, i64::MAX))
    })
    .register_fn(name, move |row: &mut T, from: i64, count: i64| {
        slice(row, Span(from, count))
    })
    .register_fn(name, move |row: &mut T, range: Range<i64>| {
        slice(row, between(range.start, range.end))
    })
    .register_fn(name, move |row: &mut T, range: RangeInclusive<i64>| {
        slice(row, between(*range.start(), range.end().saturating_add(1)))
    });
}

/// Rhai's own would ask for any amount of memory in one step.
fn register_fills(rhai: &mut Engine) {
    let pad_text = |text: &mut ImmutableString, length: i64, fill: &str| -> RhaiResult<()> {
        let missing: usize = fitting::<char>(length)?.saturating_sub(text.chars().count());
        text.make_mut().extend(fill.chars().cycle().take(missing));
        Ok(())
    };
    let blob =
        |length: i64, byte: i64| fitting::<u8>(length).map(|length| vec![byte as u8; length]);
    rhai.register_fn("pad", pad::<Dynamic>)
        .register_fn("pad", |blob: &mut Blob, length: i64, byte: i64| {
            pad(blob, length, byte as u8)
        })
        .register_fn("pad", pad_text)
        .register_fn(
            "pad",
            move |text: &mut ImmutableString, length: i64, fill: char| {
                pad_text(text, length, &fill.to_string())
            },
        )
        .register_fn("blob", blob)
        .register_fn("blob", move |length: i64| blob(length, 0));
}

trait Item: Clone {
    /// How many items it stands for in memory.
    fn weight(&self) -> i64 {
        1
    }
}

impl Item for u8 {}

impl Item for Dynamic {
    fn weight(&self) -> i64 {
        let items = self.as_array_ref();
        items.map_or(1, |items| 1 + items.iter().map(Item::weight).sum::<i64>())
    }
}

fn pad<T: Item>(row: &mut Vec<T>, length: i64, item: T) -> RhaiResult<()> {
    fitting::<T>(length.saturating_mul(item.weight()))?;
    row.resize(row.len().max(length.max(0) as usize), item);
    Ok(())
}

fn fitting<T>(length: i64) -> RhaiResult<usize> {
    if length > (MOST_BYTES / size_of::<T>()) as i64 {
        return Err(too_large().into());
    }
    Ok(length.max(0) as usize)
}

fn letters(word: &str) -> Vec<char> {
    word.chars().collect()
}

/// As in Rhai's indexing, a negative index counts from the end.
fn place(at: i64, length: usize) -> RhaiResult<usize> {
    let place: i64 = if at < 0 { at + length as i64 } else { at };
    if !(0..length as i64).contains(&place) {
        return Err(format!("index {at} is out of bounds: the length is {length}").into());
    }
    Ok(place as usize)
}

fn changed<T>(mut row: Vec<T>, at: i64, item: T) -> RhaiResult<Vec<T>> {
    let at: usize = place(at, row.len())?;
    row[at] = item;
    Ok(row)
}

fn without<T>(mut row: Vec<T>, at: i64) -> RhaiResult<Vec<T>> {
    row.remove(place(at, row.len())?);
    Ok(row)
}

fn integers(function: &str, list: &Array) -> RhaiResult<Vec<i64>> {
    let unfit =
        |kind: &str| format!("`{function}` needs integers, not a value of type {kind}").into();
    list.iter()
        .map(|item| item.as_int().map_err(unfit))
        .collect()
}

fn extreme<T>(function: &str, item: Option<T>) -> RhaiResult<T> {
    item.ok_or_else(|| format!("`{function}` needs at least one item").into())
}
