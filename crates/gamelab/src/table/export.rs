//! A table for other programs.

use crate::position::outcome_name;
use crate::values::{value_json, Scale, Table};
use itertools::Itertools;
use serde_json::json;
use std::io::{self, Result, Write};

pub fn write_json(table: &Table, out: &mut impl Write) -> Result<()> {
    match table {
        Table::Heaps(heaps) => {
            let values = (0..=heaps.last).map(|heap| heaps.scale.json((heaps.value)(heap)));
            write!(out, r#"{{"values":[{}]"#, values.format(","))?;
            end_with_names(std::slice::from_ref(&heaps.name), heaps.is_heap(), out)
        }
        Table::Grid(grid) => {
            write!(out, r#"{{"values":"#)?;
            write_nested(&grid.values, &grid.scale, grid.side, grid.names.len(), out)?;
            end_with_names(&grid.names, grid.is_wythoffs, out)
        }
        Table::Rows(table) => {
            let inputs = table
                .rows
                .iter()
                .map(|(input, _)| json!(input.iter().map(value_json).collect_vec()));
            let values = table
                .rows
                .iter()
                .map(|&(_, value)| table.scale.json(Some(value)));
            write!(
                out,
                r#"{{"inputs":[{}],"values":[{}]"#,
                inputs.format(","),
                values.format(",")
            )?;
            end_with_names(&table.names, false, out)
        }
        Table::Nodes(nodes) => {
            let columns = json!({
                "nodes": nodes.iter().map(|node| &node.name).collect_vec(),
                "outcomes": nodes.iter().map(|node| outcome_name(node.outcome)).collect_vec(),
                "values": nodes.iter().map(|node| node.grundy).collect_vec(),
            });
            writeln!(out, "{columns}")
        }
    }
}

/// `values` as arrays of `side` items, `depth` deep.
fn write_nested(
    values: &[Option<u32>],
    scale: &Scale,
    side: usize,
    depth: usize,
    out: &mut impl Write,
) -> Result<()> {
    if depth == 1 {
        return write!(
            out,
            "[{}]",
            values.iter().map(|&value| scale.json(value)).format(",")
        );
    }
    for (index, inner) in values.chunks(values.len() / side).enumerate() {
        out.write_all(if index == 0 { b"[" } else { b"," })?;
        write_nested(inner, scale, side, depth - 1, out)?;
    }
    out.write_all(b"]")
}

fn end_with_names(names: &[String], are_obvious: bool, out: &mut impl Write) -> Result<()> {
    if !are_obvious {
        write!(out, r#","names":{}"#, json!(names))?;
    }
    writeln!(out, "}}")
}

pub fn write_csv(table: &Table, is_misere: bool, out: &mut impl Write) -> Result<()> {
    let mut csv = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(out);
    // Unwrapped, so that a closed pipe is still recognised.
    write_records(table, is_misere, &mut csv).map_err(|error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })?;
    csv.flush()
}

fn write_records(
    table: &Table,
    is_misere: bool,
    csv: &mut csv::Writer<impl Write>,
) -> csv::Result<()> {
    let headings = |names: &[String], scale: &Scale| {
        let names = names.iter().map(String::as_str);
        names
            .chain(scale.headings().iter().copied())
            .map(str::to_owned)
            .collect_vec()
    };
    match table {
        Table::Heaps(heaps) => {
            csv.write_record(headings(std::slice::from_ref(&heaps.name), &heaps.scale))?;
            for (heap, value) in heaps.values() {
                csv.write_record(
                    [heap.to_string()]
                        .into_iter()
                        .chain(heaps.scale.columns(value)),
                )?;
            }
        }
        Table::Grid(grid) => {
            csv.write_record(headings(&grid.names, &grid.scale))?;
            for (numbers, value) in grid.cells() {
                let numbers = numbers[..grid.names.len()].iter().map(u64::to_string);
                csv.write_record(numbers.chain(grid.scale.columns(value)))?;
            }
        }
        Table::Rows(table) => {
            csv.write_record(headings(&table.names, &table.scale))?;
            for (input, value) in &table.rows {
                let input = input.iter().map(|value| match value {
                    rules::Value::Word(word) => as_text(word),
                    numbers => numbers.to_string(),
                });
                csv.write_record(input.chain(table.scale.columns((*value).into())))?;
            }
        }
        Table::Nodes(nodes) => {
            csv.write_record(headings(&["node".to_owned()], &Scale::of_play(is_misere)))?;
            for node in nodes {
                csv.serialize((as_text(&node.name), node.grundy, outcome_name(node.outcome)))?;
            }
        }
    }
    Ok(())
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text.
fn as_text(name: &str) -> String {
    let guard = if name.trim_start().starts_with(['=', '+', '-', '@']) {
        "'"
    } else {
        ""
    };
    format!("{guard}{name}")
}
