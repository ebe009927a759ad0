//! A table for other programs.

use super::data::Table;
use crate::position::outcome_name;
use gamecore::Nimber;
use itertools::Itertools;
use serde_json::json;
use std::io::{self, Result, Write};

pub fn write_json(table: &Table, out: &mut impl Write) -> Result<()> {
    match table {
        Table::Heaps(heaps) => {
            let values = (0..=heaps.last).map(|heap| json!((heaps.value)(heap)));
            write!(out, r#"{{"values":[{}]"#, values.format(","))?;
            end_with_names(std::slice::from_ref(&heaps.name), heaps.is_heap(), out)
        }
        Table::Grid(grid) => {
            write!(out, r#"{{"values":"#)?;
            write_nested(&grid.values, grid.side, grid.names.len(), out)?;
            end_with_names(&grid.names, grid.is_wythoffs, out)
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
    side: usize,
    depth: usize,
    out: &mut impl Write,
) -> Result<()> {
    if depth == 1 {
        return write!(out, "{}", json!(values));
    }
    for (index, inner) in values.chunks(values.len() / side).enumerate() {
        out.write_all(if index == 0 { b"[" } else { b"," })?;
        write_nested(inner, side, depth - 1, out)?;
    }
    out.write_all(b"]")
}

fn end_with_names(names: &[String], are_obvious: bool, out: &mut impl Write) -> Result<()> {
    if !are_obvious {
        write!(out, r#","names":{}"#, json!(names))?;
    }
    writeln!(out, "}}")
}

/// `heading` names the column of values.
pub fn write_csv(table: &Table, heading: &str, out: &mut impl Write) -> Result<()> {
    let mut csv = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(out);
    // Unwrapped, so that a closed pipe is still recognised.
    write_records(table, heading, &mut csv).map_err(|error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })?;
    csv.flush()
}

fn write_records(
    table: &Table,
    heading: &str,
    csv: &mut csv::Writer<impl Write>,
) -> csv::Result<()> {
    let outcome = |value: u64| outcome_name(Some(Nimber(value).outcome()));
    match table {
        Table::Heaps(heaps) => {
            csv.write_record([&*heaps.name, heading, "outcome"])?;
            for (heap, value) in heaps.values() {
                csv.serialize((heap, value, outcome(value)))?;
            }
        }
        Table::Grid(grid) => {
            csv.write_record(
                grid.names
                    .iter()
                    .map(String::as_str)
                    .chain([heading, "outcome"]),
            )?;
            for (numbers, value) in grid.cells() {
                csv.serialize((&numbers[..grid.names.len()], value, outcome(value)))?;
            }
        }
        Table::Nodes(nodes) => {
            csv.write_record(["node", heading, "outcome"])?;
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
