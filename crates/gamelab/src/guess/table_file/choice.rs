//! Which column of a table is the value, what it means, and which columns are the position.

use super::columns::{Column, Sheet};
use super::line;
use super::words::{self, Meaning};
use crate::terminal::quote;
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::collections::HashMap;

pub const SAY_WHICH: &str =
    "say which column is the value and what it means, as in --value 2:grundy or --value 3:win";
pub const SAY_WHAT: &str = "say what it means: --value grundy, --value win (1 or yes wins), --value lose (1 or yes loses), \
    --value lose=X (X loses), or --value losing-rows (only the losing positions are listed)";

#[derive(Default)]
pub struct Choice {
    pub position: Vec<usize>,
    /// The columns that give the value. They must agree on who wins, and the first is used.
    pub values: Vec<(usize, Meaning)>,
}

/// What the user has said: the `meaning`, and perhaps the column's name or number.
pub fn as_told(sheet: &Sheet, name: Option<&str>, meaning: &Meaning) -> Result<Choice> {
    let columns: &[Column] = &sheet.columns;
    let is_meant = |column: &Column| match (own_meaning(column), meaning) {
        (Some(Meaning::Grundy | Meaning::Misere), meaning) => *meaning == Meaning::Grundy,
        (own, meaning) => *meaning != Meaning::Grundy && (own.is_some() || !column.has_numbers),
    };
    let value: usize = match name {
        Some(name) => {
            let by_name = columns
                .iter()
                .position(|column| column.name.eq_ignore_ascii_case(name));
            let by_number = name
                .parse()
                .ok()
                .filter(|at| (1..=columns.len()).contains(at));
            by_name
                .or(by_number.map(|at: usize| at - 1))
                .with_context(|| {
                    let all: String = (0..columns.len()).map(|at| sheet.cite(at)).join(", ");
                    format!("--value names no column; there are {all}")
                })?
        }
        None => {
            let last = columns.iter().rposition(|column| column.has_numbers);
            columns
                .iter()
                .rposition(is_meant)
                .or(last)
                .unwrap_or_default()
        }
    };
    if let Meaning::Mark { mark, .. } = meaning {
        let has_mark: bool = columns[value]
            .cells
            .iter()
            .any(|cell| cell.eq_ignore_ascii_case(mark));
        ensure!(
            has_mark,
            "{} never has the {} that --value names",
            sheet.cite(value),
            quote(mark)
        );
    }
    let is_number = |at: &usize| {
        *at != value && columns[*at].has_numbers && own_meaning(&columns[*at]).is_none()
    };
    let mut position: Vec<usize> = (0..columns.len()).filter(is_number).collect();
    // What comes after the value and is not needed, such as a winning move, is left out.
    while let [before @ .., last] = &position[..] {
        if *last < value
            || before.first().is_none_or(|first| *first > value)
            || !follows(sheet, *last, before)
        {
            break;
        }
        position.pop();
    }
    let is_misere: bool =
        *meaning == Meaning::Grundy && own_meaning(&columns[value]) == Some(Meaning::Misere);
    let meaning: Meaning = if is_misere {
        Meaning::Misere
    } else {
        meaning.clone()
    };
    Ok(Choice {
        position,
        values: vec![(value, meaning)],
    })
}

/// Every number is part of a position, but for a value that says what each row is anyway.
pub fn as_losing(sheet: &Sheet) -> Choice {
    let mut choice = Choice::default();
    for (at, column) in sheet.columns.iter().enumerate() {
        // In `losing: 3 5`, the label is not the first number's.
        match own_meaning(column).filter(|_| at > 0) {
            Some(meaning) => choice.values.push((at, meaning)),
            None => choice.position.extend(column.has_numbers.then_some(at)),
        }
    }
    choice
}

/// What the table itself makes clear.
pub fn as_read(sheet: &Sheet) -> Result<Choice> {
    let mut choice = Choice::default();
    for (at, column) in sheet.columns.iter().enumerate() {
        ensure!(
            !words::mentions(&column.name, &["score", "得分"]),
            "{} holds scores, and formulas are only for who wins and for Grundy values",
            sheet.cite(at)
        );
        match own_meaning(column) {
            Some(meaning) => choice.values.push((at, meaning)),
            None if column.has_numbers => choice.position.push(at),
            None => bail!(
                "{} has words such as {}, which may mean either; {SAY_WHAT}",
                sheet.cite(at),
                column
                    .cells
                    .iter()
                    .unique()
                    .take(2)
                    .map(|cell| quote(cell))
                    .join(" and ")
            ),
        }
    }
    choice
        .values
        .sort_by_key(|(_, meaning)| !matches!(meaning, Meaning::Grundy | Meaning::Misere));
    let only_outcomes: bool = choice
        .values
        .iter()
        .all(|value| value.1 == Meaning::Outcome);
    if let (true, Some((&last, others))) = (only_outcomes, choice.position.split_last()) {
        match doubt_of_grundy(sheet, last, others) {
            Some(doubt) if choice.values.is_empty() => {
                bail!("{} {doubt}; {SAY_WHAT}", sheet.cite(last))
            }
            None if choice.values.is_empty() || follows(sheet, last, others) => {
                choice.values.insert(0, (last, Meaning::Grundy));
                choice.position.pop();
            }
            _ => {}
        }
    }
    if let [(one, Meaning::Grundy | Meaning::Misere), (other, Meaning::Grundy | Meaning::Misere), ..] =
        choice.values[..]
    {
        bail!(
            "both {} and {} may be the value; {SAY_WHICH}",
            sheet.cite(one),
            sheet.cite(other)
        );
    }
    for &at in choice.position.iter().rev() {
        let others: Vec<usize> = choice
            .position
            .iter()
            .copied()
            .filter(|&other| other != at)
            .collect();
        let is_fixed: bool = sheet.columns[at].cells.iter().all_equal();
        ensure!(is_fixed || !follows(sheet, at, &others), "{} follows from the others, so it may be no part of the position; remove it, or {SAY_WHICH}", sheet.cite(at));
    }
    Ok(choice)
}

/// What a column's name or words say that it holds.
fn own_meaning(column: &Column) -> Option<Meaning> {
    let is_outcome = |cell: &str| words::outcome(&column.name, cell, &column.after).is_some();
    // One outcome is enough: a row that has none is then refused with its line.
    if !column.has_numbers && column.cells.iter().unique().any(|cell| is_outcome(cell)) {
        return Some(Meaning::Outcome);
    }
    words::meaning(&column.name)
}

/// Whether rows that agree in the `others` agree in column `at`.
fn follows(sheet: &Sheet, at: usize, others: &[usize]) -> bool {
    let key = |row: usize| {
        others
            .iter()
            .map(|&other| &sheet.columns[other].cells[row])
            .collect_vec()
    };
    let mut seen = HashMap::new();
    let mut cells = sheet.columns[at].cells.iter().enumerate();
    cells.all(|(row, cell)| *seen.entry(key(row)).or_insert(cell) == cell)
}

/// Why column `at`, which no name vouches for, may hold something other than Grundy values.
fn doubt_of_grundy(sheet: &Sheet, at: usize, position: &[usize]) -> Option<&'static str> {
    let column: &Column = &sheet.columns[at];
    let number = |at: usize, row: usize| line::number(&sheet.columns[at].cells[row]).ok();
    let rows = || 0..sheet.lines.len();
    let kinds: usize = column.cells.iter().unique().count();
    // The losing positions of a game are often listed in order, and none of their numbers twice.
    let is_largest: bool = rows().all(|row| {
        position
            .iter()
            .all(|&other| number(other, row) <= number(at, row))
    });
    // `0 is losing` explains the values, and announces no list.
    let is_listed: bool = words::mentions(&sheet.title, &["losing", "cold", "p-position", "必败"])
        && !line::cut(&sheet.title).1.contains(&"0");
    if position.is_empty() {
        Some("is the only one, and a value needs its position before it")
    } else if position.len() > formula::MOST_NUMBERS {
        Some("may end a row of a grid, and each position needs a line of its own")
    } else if !words::is_vague(&column.name) {
        Some("has a name that says neither Grundy value nor who wins")
    } else if kinds <= 2 {
        Some("has no name and at most two values, so it may only say who wins")
    } else if kinds == column.cells.len() || is_largest || is_listed {
        Some("may be a part of the position as well as its Grundy value")
    } else if rows().any(|row| number(at, row) >= Some(kinds as u64)) {
        // A mex is reached only past every smaller value.
        Some("has no name and skips a value, so it may be a move or a count")
    } else {
        None
    }
}
