//! A table for other programs.

use super::data::{cells, Table};
use crate::boards::outcome_name;
use gamecore::Nimber;
use itertools::Itertools;
use serde_json::json;
use std::io::{self, Result, Write};

pub fn write_json(table: &Table, out: &mut impl Write) -> Result<()> {
    match table {
        Table::Heaps(heaps) => {
            let values = heaps.values().map(|(_, value)| value);
            writeln!(out, r#"{{"values":[{}]}}"#, values.format(","))
        }
        Table::Grid(rows) => writeln!(
            out,
            r#"{{"values":[{}]}}"#,
            rows.iter().map(|row| json!(row)).format(",")
        ),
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

pub fn write_csv(table: &Table, out: &mut impl Write) -> Result<()> {
    let mut csv = csv::WriterBuilder::new()
        .has_headers(false)
        .from_writer(out);
    // Unwrapped, so that a closed pipe is still recognised.
    write_records(table, &mut csv).map_err(|error| match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    })?;
    csv.flush()
}

fn write_records(table: &Table, csv: &mut csv::Writer<impl Write>) -> csv::Result<()> {
    let outcome = |value: u64| outcome_name(Some(Nimber(value).outcome()));
    match table {
        Table::Heaps(heaps) => {
            csv.write_record(["heap", "grundy", "outcome"])?;
            for (heap, value) in heaps.values() {
                csv.serialize((heap, value, outcome(value)))?;
            }
        }
        Table::Grid(rows) => {
            csv.write_record(["a", "b", "grundy", "outcome"])?;
            for (a, b, value) in cells(rows) {
                csv.serialize((a, b, value, outcome(value)))?;
            }
        }
        Table::Nodes(nodes) => {
            csv.write_record(["node", "grundy", "outcome"])?;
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
