//! `--value`, which says what a table's values mean.

use super::words::Meaning;
use anyhow::{bail, Result};

/// The flags that say how a table file is read.
#[derive(clap::Args)]
#[group(id = "table_file")]
pub struct Flags {
    /// What the value of table:FILE means: grundy, win (1 or yes wins), lose (1 or yes loses),
    /// win=X or lose=X (X wins or loses), each with COLUMN: before it if need be; or losing-rows
    #[arg(long, value_name = "MEANING", value_parser = parse)]
    pub(super) value: Option<Value>,
}

#[derive(Clone)]
pub enum Value {
    /// The column's name or number, if it is given, and what it holds.
    Column(Option<String>, Meaning),
    /// The rows are the losing positions, and no others.
    LosingRows,
}

fn parse(text: &str) -> Result<Value> {
    let (column, meaning) = match text.split_once([':', '：']) {
        Some((column, meaning)) => (Some(column.to_owned()), meaning),
        None => (None, text),
    };
    let (word, mark) = match meaning.split_once('=') {
        Some((word, mark)) => (word, Some(mark.to_owned())),
        None => (meaning, None),
    };
    let is_losing: bool = word == "lose";
    let meaning: Meaning = match (word, mark) {
        ("losing-rows", None) if column.is_none() => return Ok(Value::LosingRows),
        ("grundy", None) => Meaning::Grundy,
        ("win" | "lose", None) => Meaning::Flag { is_losing },
        ("win" | "lose", Some(mark)) => Meaning::Mark { is_losing, mark },
        _ => {
            bail!("write grundy, win, lose, win=X or lose=X, perhaps after COLUMN:, or losing-rows")
        }
    };
    Ok(Value::Column(column, meaning))
}
