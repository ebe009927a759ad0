//! Functions on lists and words that give a new value.

use super::run::{too_large, MOST_BYTES};
use super::RhaiResult;
use rhai::{Array, Blob, Dynamic, Engine, ImmutableString};
use std::any::TypeId;
use std::cmp::Ordering;
use std::ops::{Range, RangeInclusive};

/// Makes a value of a row's items, and of the arguments after the row.
type Method = fn(&[Dynamic], &[&mut Dynamic]) -> RhaiResult<Dynamic>;

const LIST: TypeId = TypeId::of::<Array>();
const WORD: TypeId = TypeId::of::<ImmutableString>();
const NUMBER: TypeId = TypeId::of::<i64>();

pub fn register(rhai: &mut Engine) {
    let on_rows: [(&str, &[TypeId], Method); 6] = [
        ("changed", &[NUMBER, TypeId::of::<Dynamic>()], changed),
        ("without", &[NUMBER], without),
        ("reversed", &[], |row, _| {
            Ok(row.iter().rev().cloned().collect())
        }),
        ("sorted", &[], sorted),
        ("min", &[], |row, _| extreme("min", row, Ordering::Less)),
        ("max", &[], |row, _| extreme("max", row, Ordering::Greater)),
    ];
    for (name, types, method) in on_rows {
        define(rhai, name, &[LIST, WORD], types, method);
    }
    // Rhai's own slices refuse a constant list, and take one item for an empty range such as `1..=0`.
    let ranges = [
        TypeId::of::<Range<i64>>(),
        TypeId::of::<RangeInclusive<i64>>(),
    ];
    for types in [&[NUMBER][..], &[NUMBER; 2], &ranges[..1], &ranges[1..]] {
        define(rhai, "extract", &[LIST, WORD], types, slice);
        define(rhai, "sub_string", &[WORD], types, slice);
    }
    define(rhai, "xor", &[LIST], &[], |row, _| {
        let items: Vec<i64> = integers("xor", row)?;
        Ok(items.iter().fold(0, |xor, item| xor ^ item).into())
    });
    define(rhai, "sum", &[LIST], &[], |row, _| {
        let sum = integers("sum", row)?
            .into_iter()
            .try_fold(0, i64::checked_add);
        Ok(sum.ok_or("Addition overflow in `sum`")?.into())
    });
    register_fills(rhai);
}

/// Registers `method` for each of the `rows`. It gets a word as its letters, and gives one so.
fn define(rhai: &mut Engine, name: &str, rows: &[TypeId], types: &[TypeId], method: Method) {
    for &row in rows {
        rhai.register_raw_fn(name, [&[row], types].concat(), move |_, values| {
            let Ok(word) = values[0].as_immutable_string_ref() else {
                return method(&values[0].as_array_ref()?, &values[1..]);
            };
            let letters: Array = word.chars().map(Dynamic::from_char).collect();
            let result: Dynamic = method(&letters, &values[1..])?;
            if !result.is_array() {
                return Ok(result);
            }
            let word: Option<String> = result.into_array()?.iter().map(letter).collect();
            Ok(word.ok_or("`changed` puts one letter into a word")?.into())
        });
    }
}

/// A letter, or a word of one.
fn letter(item: &Dynamic) -> Option<char> {
    let parsed = || item.as_immutable_string_ref().ok()?.parse().ok();
    item.as_char().ok().or_else(parsed)
}

fn changed(row: &[Dynamic], rest: &[&mut Dynamic]) -> RhaiResult<Dynamic> {
    let mut new: Array = row.to_vec();
    new[place(rest[0], row)?] = rest[1].flatten_clone();
    Ok(new.into())
}

fn without(row: &[Dynamic], rest: &[&mut Dynamic]) -> RhaiResult<Dynamic> {
    let at: usize = place(rest[0], row)?;
    Ok([&row[..at], &row[at + 1..]].concat().into())
}

/// As in Rhai's indexing, a negative index counts from the end.
fn place(index: &Dynamic, row: &[Dynamic]) -> RhaiResult<usize> {
    let (at, length): (i64, i64) = (index.as_int()?, row.len() as i64);
    if !(-length..length).contains(&at) {
        return Err(format!("index {at} is out of bounds: the length is {length}").into());
    }
    Ok(at.rem_euclid(length) as usize)
}

/// The items in a range; or from an index, which counts from the end if it is negative, and then
/// perhaps only so many.
fn slice(row: &[Dynamic], rest: &[&mut Dynamic]) -> RhaiResult<Dynamic> {
    let between = |from: i64, end: i64| (from.max(0), end.saturating_sub(from.max(0)));
    let (from, count): (i64, i64) = if let Some(range) = rest[0].read_lock::<Range<i64>>() {
        between(range.start, range.end)
    } else if let Some(range) = rest[0].read_lock::<RangeInclusive<i64>>() {
        between(*range.start(), range.end().saturating_add(1))
    } else {
        let count: i64 = rest.get(1).map_or(Ok(i64::MAX), |count| count.as_int())?;
        (rest[0].as_int()?, count)
    };
    let before: i64 = if from < 0 { row.len() as i64 } else { 0 };
    let items = row.iter().skip((before + from).max(0) as usize);
    Ok(items.take(count.max(0) as usize).cloned().collect())
}

fn integers(function: &str, row: &[Dynamic]) -> RhaiResult<Vec<i64>> {
    let unfit = |of: &str| format!("`{function}` needs integers, not a value of type {of}").into();
    row.iter().map(|it| it.as_int().map_err(unfit)).collect()
}

/// What the items compare by. They must be all letters or all integers.
fn keys(function: &str, row: &[Dynamic]) -> RhaiResult<Vec<i64>> {
    let code = |item: &Dynamic| item.as_char().ok().map(|letter| letter as i64);
    let codes: Option<Vec<i64>> = row.iter().map(code).collect();
    codes.map_or_else(|| integers(function, row), Ok)
}

fn sorted(row: &[Dynamic], _: &[&mut Dynamic]) -> RhaiResult<Dynamic> {
    let mut keys: Vec<i64> = keys("sorted", row)?;
    keys.sort_unstable();
    let item = |&key: &i64| match char::from_u32(key as u32) {
        Some(letter) if row[0].is_char() => Dynamic::from_char(letter),
        _ => Dynamic::from_int(key),
    };
    Ok(keys.iter().map(item).collect())
}

fn extreme(function: &str, row: &[Dynamic], wanted: Ordering) -> RhaiResult<Dynamic> {
    let keys: Vec<i64> = keys(function, row)?;
    let better = |a: usize, b: usize| {
        if keys[b].cmp(&keys[a]) == wanted {
            b
        } else {
            a
        }
    };
    let item: Option<Dynamic> = (0..row.len()).reduce(better).map(|at| row[at].clone());
    item.ok_or_else(|| format!("`{function}` needs at least one item").into())
}

/// Rhai's own would ask for any amount of memory in one step.
fn register_fills(rhai: &mut Engine) {
    let pad_text = |text: &mut ImmutableString, length: i64, fill: &str| {
        let missing: usize = fitting::<char>(length)?.saturating_sub(text.chars().count());
        text.make_mut().extend(fill.chars().cycle().take(missing));
        RhaiResult::Ok(())
    };
    let pad_with_letter = move |text: &mut ImmutableString, length: i64, fill: char| {
        pad_text(text, length, &fill.to_string())
    };
    let pad_list = |list: &mut Array, length: i64, item: Dynamic| {
        fitting::<Dynamic>(length.saturating_mul(weight(&item)))?;
        pad(list, length, item)
    };
    let pad_blob = |blob: &mut Blob, length: i64, byte: i64| pad(blob, length, byte as u8);
    let blob = |length: i64, byte: i64| fitting::<u8>(length).map(|it| vec![byte as u8; it]);
    rhai.register_fn("pad", pad_text)
        .register_fn("pad", pad_with_letter)
        .register_fn("pad", pad_list)
        .register_fn("pad", pad_blob)
        .register_fn("blob", blob)
        .register_fn("blob", move |length: i64| blob(length, 0));
}

/// How many items it stands for in memory.
fn weight(item: &Dynamic) -> i64 {
    let items = item.as_array_ref();
    1 + items.map_or(0, |items| items.iter().map(weight).sum())
}

fn pad<T: Clone>(row: &mut Vec<T>, length: i64, item: T) -> RhaiResult<()> {
    row.resize(row.len().max(fitting::<T>(length)?), item);
    Ok(())
}

fn fitting<T>(length: i64) -> RhaiResult<usize> {
    if length > (MOST_BYTES / size_of::<T>()) as i64 {
        return Err(too_large().into());
    }
    Ok(length.max(0) as usize)
}
