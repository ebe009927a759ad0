//! A table for the terminal.

use super::data::{cells, Heaps, Node, Table};
use crate::boards::outcome_name;
use crate::terminal::highlight;
use gamecore::Outcome;
use itertools::Itertools;
use std::io::{Result, Write};

const PLAIN_WIDTH: u64 = 20;
/// Rows as wide as a longer period would wrap on any screen. Rows of one show nothing.
const WIDEST: u64 = 150;
const MOST_LISTED: usize = 100;

pub fn write(table: &Table, width: Option<u64>, out: &mut impl Write) -> Result<()> {
    match table {
        Table::Heaps(heaps) => write_heaps(heaps, width, out),
        Table::Grid(rows) => {
            writeln!(
                out,
                "Grundy values; the first pile is the row, the second the column."
            )?;
            let (side, largest) = (rows.len() as u64, cells(rows).map(|cell| cell.2).max());
            let labelled = (0..).zip(rows.iter().map(|row| row.iter().copied()));
            write_rows(labelled, side, side - 1, largest.unwrap_or(0), out)?;
            let losing = cells(rows).filter(|&(a, b, value)| value == 0 && a <= b);
            write_losing(losing.map(|(a, b, _)| format!("({a},{b})")), out)
        }
        Table::Nodes(nodes) => write_nodes(nodes, out),
    }
}

fn write_heaps(heaps: &Heaps, width: Option<u64>, out: &mut impl Write) -> Result<()> {
    let period = heaps
        .repetition
        .period
        .filter(|&period| (2..=WIDEST.into()).contains(&period));
    let width = width
        .or(period.map(|period| period as u64))
        .unwrap_or(PLAIN_WIDTH);
    let kind = if heaps.is_misere {
        "Misere Grundy"
    } else {
        "Grundy"
    };
    writeln!(
        out,
        "{kind} values of one heap; the heap is the row plus the column."
    )?;
    let rows = (0..=heaps.last).step_by(width as usize).map(|first| {
        (
            first,
            (first..=heaps.last).take(width as usize).map(&heaps.value),
        )
    });
    let largest = heaps.values().map(|(_, value)| value).max().unwrap_or(0);
    write_rows(
        rows,
        width.min(heaps.last.saturating_add(1)),
        heaps.last,
        largest,
        out,
    )?;
    let losing = heaps.values().filter(|&(_, value)| value == 0);
    write_losing(losing.map(|(heap, _)| heap.to_string()), out)?;
    heaps
        .repetition
        .in_words()
        .map_or(Ok(()), |proof| writeln!(out, "{proof}"))
}

fn write_rows(
    rows: impl Iterator<Item = (u64, impl Iterator<Item = u64>)>,
    columns: u64,
    largest_label: u64,
    largest_value: u64,
    out: &mut impl Write,
) -> Result<()> {
    let margin = largest_label.to_string().len();
    let cell = largest_value.max(columns - 1).to_string().len() + 1;
    writeln!(
        out,
        "{:margin$} |{}",
        "",
        (0..columns)
            .map(|column| format!("{column:cell$}"))
            .join("")
    )?;
    writeln!(
        out,
        "{}-+{}",
        "-".repeat(margin),
        "-".repeat(cell * columns as usize)
    )?;
    for (label, values) in rows {
        let mut values = values.map(|value| highlight(format_args!("{value:cell$}"), value == 0));
        writeln!(out, "{label:margin$} |{}", values.join(""))?;
    }
    Ok(())
}

fn write_losing(mut positions: impl Iterator<Item = String>, out: &mut impl Write) -> Result<()> {
    let listed = positions.by_ref().take(MOST_LISTED).join(" ");
    match positions.count() {
        0 if listed.is_empty() => writeln!(out, "P-positions: none"),
        0 => writeln!(out, "P-positions: {listed}"),
        more => writeln!(out, "P-positions: {listed} and {more} more"),
    }
}

fn write_nodes(nodes: &[Node], out: &mut impl Write) -> Result<()> {
    let width = nodes
        .iter()
        .map(|node| node.name.chars().count())
        .fold(4, usize::max)
        .min(40);
    writeln!(out, "{:width$}  outcome  Grundy  best move", "node")?;
    for Node {
        name,
        grundy,
        outcome,
        best_move,
    } in nodes
    {
        let outcome = highlight(
            format_args!("{:7}", outcome_name(*outcome)),
            *outcome == Some(Outcome::P),
        );
        let grundy = grundy.map_or("-".to_owned(), |value| value.to_string());
        writeln!(
            out,
            "{name:width$}  {outcome}  {grundy:6}  {}",
            best_move.as_deref().unwrap_or("-")
        )?;
    }
    let losing = nodes.iter().filter(|node| node.outcome == Some(Outcome::P));
    write_losing(losing.map(|node| node.name.clone()), out)
}
