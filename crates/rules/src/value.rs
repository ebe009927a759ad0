//! The values that a position is made of.

use crate::typed::Type;
use anyhow::{anyhow, Result};
use itertools::Itertools;
use std::fmt;

/// An argument of a script's function. It is shown as `3`, `3,4,5` or `0110`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    /// An integer.
    Number(i64),
    /// A row of integers.
    List(Vec<i64>),
    /// A row of letters.
    Word(String),
}

/// How an empty list and an empty word are written.
const EMPTY_LIST: &str = "[]";
const EMPTY_WORD: &str = "\"\"";

impl Value {
    /// The value of this type that `text` shows.
    pub fn parse(value_type: Type, text: &str) -> Result<Value> {
        let integer = |word: &str| {
            let (least, most, word) = (i64::MIN, i64::MAX, word.trim());
            let unfit = |_| anyhow!("{word:?} is not an integer from {least} to {most}");
            word.parse::<i64>().map_err(unfit)
        };
        Ok(match value_type {
            Type::Word => {
                let quoted = text.strip_prefix('"').and_then(|it| it.strip_suffix('"'));
                Value::Word(quoted.unwrap_or(text).to_owned())
            }
            Type::List => {
                let items = text.trim_matches(['[', ']']).split_terminator([',', '，']);
                Value::List(items.map(integer).try_collect()?)
            }
            _ => Value::Number(integer(text)?),
        })
    }

    /// Its type.
    pub fn value_type(&self) -> Type {
        match self {
            Value::Number(_) => Type::Number,
            Value::List(_) => Type::List,
            Value::Word(_) => Type::Word,
        }
    }

    /// A list's items, or a number as one item. A word has none.
    pub fn items(&self) -> &[i64] {
        match self {
            Value::Number(number) => std::slice::from_ref(number),
            Value::List(items) => items,
            Value::Word(_) => &[],
        }
    }

    /// The length of a list or a word. A number has 0.
    pub fn length(&self) -> usize {
        match self {
            Value::Number(_) => 0,
            Value::List(items) => items.len(),
            Value::Word(word) => word.chars().count(),
        }
    }

    /// Appends it to a key, in which a row is its length and then its items.
    pub(crate) fn encode(&self, key: &mut Vec<u64>) {
        if self.value_type() != Type::Number {
            key.push(self.length() as u64);
        }
        match self {
            Value::Word(word) => key.extend(word.chars().map(u64::from)),
            _ => key.extend(self.items().iter().map(|item| item.cast_unsigned())),
        }
    }

    /// The values with which `key` starts.
    pub(crate) fn decode(types: &[Type], key: &[u64]) -> Vec<Value> {
        let value = |(value_type, items): (Type, &[u64])| match value_type {
            Type::List => Value::List(items.iter().map(|item| item.cast_signed()).collect()),
            Type::Word => {
                let letters = items.iter().filter_map(|&code| char::from_u32(code as u32));
                Value::Word(letters.collect())
            }
            _ => Value::Number(items[0].cast_signed()),
        };
        fields(types, key).map(value).collect()
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Number(number) => number.fmt(f),
            Value::List(items) if items.is_empty() => f.pad(EMPTY_LIST),
            Value::List(items) => f.pad(&items.iter().join(",")),
            Value::Word(word) if word.is_empty() => f.pad(EMPTY_WORD),
            Value::Word(word) => f.pad(word),
        }
    }
}

/// The type and the items of each value with which `key` starts.
pub(crate) fn fields<'a>(
    types: &'a [Type],
    mut key: &'a [u64],
) -> impl Iterator<Item = (Type, &'a [u64])> {
    types.iter().map(move |&value_type| {
        let items: &[u64];
        (items, key) = match value_type {
            Type::Number => key.split_at(1),
            _ => key[1..].split_at(key[0] as usize),
        };
        (value_type, items)
    })
}

/// A call of `function` on `values`, for a message.
pub(crate) fn show_call(function: &str, values: &[Value]) -> String {
    const MOST_ITEMS: usize = 30;
    let show = |value: &Value| {
        let dots: &str = if value.length() > MOST_ITEMS {
            "..."
        } else {
            ""
        };
        match value {
            Value::Number(number) => number.to_string(),
            Value::List(items) => format!("[{}{dots}]", items.iter().take(MOST_ITEMS).join(", ")),
            Value::Word(word) => format!("{:?}{dots}", word.chars().take(MOST_ITEMS).join("")),
        }
    };
    format!("{function}({})", values.iter().map(show).join(", "))
}

/// As in "a list".
pub(crate) fn noun(value_type: Type) -> &'static str {
    match value_type {
        Type::Nothing => "nothing",
        Type::Bool => "a truth value",
        Type::Number => "a number",
        Type::Letter => "a letter",
        Type::Flags | Type::List => "a list",
        Type::Word => "a word",
    }
}

/// As in "2 numbers", or "a list and a number".
pub(crate) fn nouns(types: &[Type]) -> String {
    match types {
        [Type::Number] => "1 number".to_owned(),
        _ if types.iter().all(|&each| each == Type::Number) => format!("{} numbers", types.len()),
        _ => types.iter().map(|&each| noun(each)).join(" and "),
    }
}
