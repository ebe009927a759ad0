//! A table for the terminal.

use crate::periodicity::Repetition;
use crate::position::outcome_name;
use crate::terminal::{highlight, pad};
use crate::values::{Grid, Heaps, Node, Numbers, Rows, Scale, Table};
use gamecore::Outcome;
use itertools::Itertools;
use std::io::{Result, Write};
use unicode_width::UnicodeWidthStr;

const PLAIN_WIDTH: u64 = 20;
/// Rows as wide as a longer period would wrap on any screen. Rows of one show nothing.
const WIDEST: u64 = 150;
const MOST_LISTED: usize = 100;

pub fn write(table: &Table, width: Option<u64>, out: &mut impl Write) -> Result<()> {
    match table {
        Table::Heaps(heaps) => write_heaps(heaps, width, out),
        Table::Grid(grid) => write_grid(grid, out),
        Table::Rows(rows) => write_inputs(rows, out),
        Table::Nodes(nodes) => write_nodes(nodes, out),
    }
}

/// The last two numbers are the row and the column, with a block for each choice of the others.
fn write_grid(grid: &Grid, out: &mut impl Write) -> Result<()> {
    let (outer, inner) = grid.names.split_at(grid.names.len() - 2);
    let kind: &str = grid.scale.title();
    if grid.is_wythoffs {
        writeln!(
            out,
            "{kind}; the first pile is the row, the second the column."
        )?;
    } else {
        writeln!(
            out,
            "{kind}; {} is the row, and {} the column.",
            inner[0], inner[1]
        )?;
    }
    let widest: usize = widest(
        &grid.scale,
        grid.values.iter().flatten().map(|&value| value.into()),
    );
    let (side, area) = (grid.side as u64, grid.side * grid.side);
    for (index, block) in grid.values.chunks(area).enumerate() {
        if !outer.is_empty() {
            if block.iter().all(Option::is_none) {
                continue;
            }
            let fixed = outer.iter().zip(grid.numbers(index * area));
            writeln!(
                out,
                "\n{}:",
                fixed
                    .map(|(name, number)| format!("{name} = {number}"))
                    .join(", ")
            )?;
        }
        let rows = block
            .chunks(grid.side)
            .map(|row| row.iter().map(|value| value.map(u64::from)));
        write_rows((0..).zip(rows), side, side - 1, (&grid.scale, widest), out)?;
    }
    let is_listed = |[a, b, ..]: Numbers| !grid.is_wythoffs || a <= b;
    let losing = grid
        .cells()
        .filter(|&(numbers, value)| value == 0 && is_listed(numbers));
    let show = |(numbers, _): (Numbers, u64)| {
        format!("({})", numbers[..grid.names.len()].iter().join(","))
    };
    write_losing(&grid.scale, losing.map(show), out)
}

fn write_heaps(heaps: &Heaps, width: Option<u64>, out: &mut impl Write) -> Result<()> {
    let repetition: Option<Repetition> = (heaps.repetition)();
    let period: Option<u64> = repetition.and_then(|proved| proved.period.try_into().ok());
    let width: u64 = width
        .or(period.filter(|period| (2..=WIDEST).contains(period)))
        .unwrap_or(PLAIN_WIDTH);
    let kind: &str = heaps.scale.title();
    if heaps.is_heap() {
        writeln!(
            out,
            "{kind} of one heap; the heap is the row plus the column."
        )?;
    } else {
        writeln!(out, "{kind}; {} is the row plus the column.", heaps.name)?;
    }
    let rows = (0..=heaps.last).step_by(width as usize).map(|first| {
        (
            first,
            (first..=heaps.last).take(width as usize).map(&heaps.value),
        )
    });
    let widest: usize = widest(&heaps.scale, heaps.values().map(|(_, value)| value));
    write_rows(
        rows,
        width.min(heaps.last.saturating_add(1)),
        heaps.last,
        (&heaps.scale, widest),
        out,
    )?;
    let losing = heaps.values().filter(|&(_, value)| value == 0);
    write_losing(&heaps.scale, losing.map(|(heap, _)| heap.to_string()), out)?;
    repetition.map_or(Ok(()), |proof| writeln!(out, "{proof}"))
}

fn write_rows(
    rows: impl Iterator<Item = (u64, impl Iterator<Item = Option<u64>>)>,
    columns: u64,
    largest_label: u64,
    (scale, widest): (&Scale, usize),
    out: &mut impl Write,
) -> Result<()> {
    let margin = largest_label.to_string().len();
    let cell = widest.max((columns - 1).to_string().len()) + 1;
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
        let mut values = values.map(|value| match value {
            Some(value) => highlight(
                format_args!("{:>cell$}", scale.show(value)),
                scale.is_losing(value),
            ),
            None => format!("{:>cell$}", "."),
        });
        writeln!(out, "{label:margin$} |{}", values.join(""))?;
    }
    Ok(())
}

/// The length of the longest of `values`, as they are shown.
fn widest(scale: &Scale, values: impl Iterator<Item = u64>) -> usize {
    match scale {
        Scale::Scores(scores) => scores
            .iter()
            .map(|score| score.to_string().len())
            .fold(1, usize::max),
        _ => scale.show(values.max().unwrap_or(0)).len(),
    }
}

/// A line for each input.
fn write_inputs(Rows { names, rows, scale }: &Rows, out: &mut impl Write) -> Result<()> {
    let headings = names
        .iter()
        .map(String::as_str)
        .chain(scale.headings().iter().copied());
    let mut lines: Vec<(Vec<String>, bool)> = vec![(headings.map(str::to_owned).collect(), false)];
    for &(ref input, value) in rows {
        let cells = input
            .iter()
            .map(ToString::to_string)
            .chain(scale.columns(value.into()));
        lines.push((cells.collect(), scale.is_losing(value.into())));
    }
    let width = |column: usize| {
        lines
            .iter()
            .map(|line| line.0[column].width())
            .fold(0, usize::max)
    };
    let widths: Vec<usize> = (0..lines[0].0.len()).map(width).collect();
    for (cells, is_losing) in &lines {
        let line: String = cells
            .iter()
            .zip(&widths)
            .map(|(cell, &width)| pad(cell, width))
            .join("  ");
        writeln!(out, "{}", highlight(line.trim_end(), *is_losing))?;
    }
    let losing = rows.iter().filter(|row| row.1 == 0);
    write_losing(
        scale,
        losing.map(|(input, _)| format!("({})", input.iter().join(" "))),
        out,
    )
}

fn write_losing(
    scale: &Scale,
    mut positions: impl Iterator<Item = String>,
    out: &mut impl Write,
) -> Result<()> {
    if !scale.has_winners() {
        return Ok(());
    }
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
        .map(|node| node.name.width())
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
            "{}  {outcome}  {grundy:6}  {}",
            pad(name, width),
            best_move.as_deref().unwrap_or("-")
        )?;
    }
    let losing = nodes.iter().filter(|node| node.outcome == Some(Outcome::P));
    write_losing(&Scale::Grundy, losing.map(|node| node.name.clone()), out)
}
