//! Reading `table:FILE`: on each line a position's numbers, then its Grundy value or P or N.

use crate::numbers::out_of_range;
use crate::terminal::{quote, read_text, source_name};
use anyhow::{anyhow, bail, ensure, Context, Result};
use formula::{Table, TableError, Values, MOST_NUMBERS};
use itertools::Itertools;

const MOST_ROWS: usize = 2_000_000;
/// What may stand between fields, besides white space.
const SEPARATORS: &str = ",;:|=`()[]\"，；：（）";
/// Headings of a column that holds the Grundy value.
const VALUE_HEADINGS: [&str; 7] = ["grundy", "g", "sg", "value", "nimber", "mex", "misere"];
/// Headings of a column in which 1 is true, and whether it then says that the position is losing.
const OUTCOME_HEADINGS: [(&str, bool); 6] = [
    ("win", false),
    ("wins", false),
    ("winning", false),
    ("lose", true),
    ("loses", true),
    ("losing", true),
];

/// The flags that say how a table file is read.
#[derive(clap::Args)]
#[group(id = "table_file")]
pub struct Flags {}

struct Line<'a> {
    number: usize,
    fields: Vec<&'a str>,
}

/// What follows the position on a line.
#[derive(Clone, Copy, PartialEq)]
enum Ending {
    Value,
    Outcome,
    ValueAndOutcome,
    /// 0 or 1, where 1 says that the position is losing, or that it is not.
    Flag {
        is_losing: bool,
    },
}

pub fn read(path: &str, _flags: &Flags) -> Result<Table> {
    ensure!(
        !path.is_empty(),
        "write table:FILE, or table:- for standard input"
    );
    parse(&read_text(path)?).with_context(|| source_name(path).to_owned())
}

fn parse(text: &str) -> Result<Table> {
    let lines = text.lines().zip(1..).map(|(line, number)| Line {
        number,
        fields: fields(line),
    });
    let lines: Vec<Line> = lines
        .filter(|line| !line.fields.is_empty())
        .take(MOST_ROWS + 1)
        .collect();
    ensure!(
        lines.len() <= MOST_ROWS,
        "there are more than {MOST_ROWS} rows; a few thousand are enough"
    );
    let is_row = |line: &Line| is_numeric(line.fields[0]);
    let first: usize = lines.iter().position(is_row).context(
        "there are no rows; each line needs a position's numbers, then its Grundy value or P or N",
    )?;
    // Above that, a line of the same shape with a number in it is a damaged row, and no heading.
    let is_damaged = |line: &Line| {
        line.fields.len() == lines[first].fields.len()
            && line.fields.iter().any(|field| is_numeric(field))
    };
    let damaged: usize = lines[..first].last().is_some_and(is_damaged).into();
    let (above, rows) = lines.split_at(first - damaged);
    let width: usize = rows[0].fields.len();
    let heading: Option<&[&str]> = above
        .last()
        .map(|line| &line.fields[..])
        .filter(|fields| fields.len() == width);
    let ending: Ending = ending(rows, heading)?;
    let count: usize = width
        - if ending == Ending::ValueAndOutcome {
            2
        } else {
            1
        };
    ensure!(
        (1..=MOST_NUMBERS).contains(&count),
        "line {}: a row is a position of 1 to {MOST_NUMBERS} numbers and then its value, but this has {width} field{}",
        rows[0].number,
        if width == 1 { "" } else { "s" }
    );
    let names: Vec<String> = (0..count)
        .map(|index| heading.map_or("", |names| names[index]).to_owned())
        .collect();
    let parsed = rows.iter().map(|line| {
        row(line, width, count, ending).with_context(|| format!("line {}", line.number))
    });
    let parsed: Vec<(Vec<u64>, u64)> = parsed.try_collect()?;
    let title: String = heading.map_or("", |names| names[count]).to_lowercase();
    let is_misere: bool = title.starts_with("mis");
    let has_values: bool = matches!(ending, Ending::Value | Ending::ValueAndOutcome) && !is_misere;
    let table: Table = Table::new(
        &names,
        if has_values {
            Values::Grundy
        } else {
            Values::Outcomes
        },
        parsed,
    )
    .map_err(|error| match error {
        TableError::Conflict(x, y) => {
            anyhow!("lines {} and {}: {error}", rows[x].number, rows[y].number)
        }
        _ => error.into(),
    })?;
    Ok(table)
}

fn fields(line: &str) -> Vec<&str> {
    let line: &str = line.split('#').next().unwrap_or_default();
    let words = line.split(|c: char| c.is_whitespace() || SEPARATORS.contains(c));
    let is_rule = |word: &str| word.chars().all(|c| c == '-' || c == '>');
    // A label, as in `sg[3] = 1` or `n=3`, is a word that leads straight to a bracket or a sign.
    let is_label = |word: &str| {
        let end: usize = word.as_ptr() as usize - line.as_ptr() as usize + word.len();
        !is_numeric(word) && line[end..].trim_start().starts_with(['[', '(', '=', ':'])
    };
    let words: Vec<&str> = words.filter(|word| !is_rule(word)).collect();
    let has_labels: bool = words.iter().any(|word| is_numeric(word));
    words
        .into_iter()
        .filter(|word| !(has_labels && is_label(word)))
        .collect()
}

fn is_numeric(field: &str) -> bool {
    field
        .trim_start_matches(['-', '+'])
        .starts_with(|c: char| c.is_ascii_digit())
}

/// Whether `field` says that the position is losing, if it is a word for an outcome.
fn outcome(field: &str) -> Option<bool> {
    match field.to_ascii_lowercase().as_str() {
        "p" | "l" | "lose" | "loss" | "losing" | "second" => Some(true),
        "n" | "w" | "win" | "winning" | "first" => Some(false),
        _ => None,
    }
}

fn ending(rows: &[Line], heading: Option<&[&str]>) -> Result<Ending> {
    let from_end =
        |back: usize| heading.and_then(|names| Some(names.iter().nth_back(back)?.to_lowercase()));
    if rows[0].fields.last().copied().and_then(outcome).is_none() {
        let flag = OUTCOME_HEADINGS
            .iter()
            .find(|(name, _)| from_end(0).as_deref() == Some(name));
        return Ok(flag.map_or(Ending::Value, |&(_, is_losing)| Ending::Flag { is_losing }));
    }
    let width: usize = rows[0].fields.len();
    // With no heading, a column that is 0 exactly at P, of positions that differ without it, is a value.
    let is_value_column = || {
        let agrees = |line: &Line| matches!(line.fields[..], [.., value, last] if outcome(last) == Some(value == "0"));
        rows.iter().all(agrees)
            && rows
                .iter()
                .map(|line| &line.fields[..line.fields.len() - 2])
                .all_unique()
    };
    let is_named_value: bool = from_end(1).is_some_and(|name| {
        VALUE_HEADINGS
            .iter()
            .any(|known| name.split('_').next() == Some(known))
    });
    let has_value: bool = width > 2 && (is_named_value || is_value_column());
    Ok(if has_value {
        Ending::ValueAndOutcome
    } else {
        Ending::Outcome
    })
}

fn row(line: &Line, width: usize, count: usize, ending: Ending) -> Result<(Vec<u64>, u64)> {
    let found: usize = line.fields.len();
    ensure!(
        found == width,
        "the first row has {width} fields, and this has {found}"
    );
    let numbers: Vec<u64> = line.fields[..count]
        .iter()
        .map(|field| number(field))
        .try_collect()?;
    let last: &str = line.fields[width - 1];
    let is_losing = || outcome(last).with_context(|| format!("{} is neither P nor N", quote(last)));
    let value: u64 = match ending {
        Ending::Value => {
            number(last).context("the last field is a Grundy value, or P or N in every row")?
        }
        Ending::Outcome => (!is_losing()?).into(),
        Ending::Flag { is_losing } => match last {
            "0" | "false" => is_losing.into(),
            "1" | "true" => (!is_losing).into(),
            _ => bail!("{} is neither 0 nor 1", quote(last)),
        },
        Ending::ValueAndOutcome => {
            let value: u64 = number(line.fields[count])?;
            ensure!(
                is_losing()? == (value == 0),
                "the value {value} does not go with the outcome {last}"
            );
            value
        }
    };
    Ok((numbers, value))
}

fn number(field: &str) -> Result<u64> {
    // Spreadsheets and data frames write 3 as 3.0.
    let whole: &str = field
        .split_once('.')
        .filter(|(_, zeros)| matches!(*zeros, "0" | "00"))
        .map_or(field, |parts| parts.0);
    whole.parse().map_err(|_| out_of_range(field, 0))
}
