//! `guess table:FILE`.

use crate::*;
use predicates::str::contains;

/// Sixty rows of the game in which a move takes one or two.
fn rows(row: impl Fn(u64, u64, char) -> String) -> String {
    (0..60)
        .map(|n| row(n, n % 3, if n % 3 == 0 { 'P' } else { 'N' }) + "\n")
        .collect()
}

fn found(table: String) -> (Value, Value) {
    let found = json_of(guess("table:-").write_stdin(table));
    assert_eq!(found["checked"], 60);
    (found["losing"].clone(), found["grundy"].clone())
}

#[test]
fn values_are_read_as_loops_and_spreadsheets_write_them() {
    for table in [
        rows(|n, value, _| format!("{n} {value}")),
        rows(|n, value, _| format!("{n}: {value}  # a note\r")),
        rows(|n, value, _| format!("sg[{n}] = {value}")),
        rows(|n, value, _| format!("n={n} sg={value}")),
        rows(|n, value, outcome| format!("{n}\t{value}\t{outcome}")),
        format!(
            "My game\n\nN;SG\n{}",
            rows(|n, value, _| format!("\"{n}\";{value}.0;"))
        ),
        format!(
            "\u{feff}n,grundy,outcome\n{}",
            rows(|n, value, outcome| format!("{n},{value},{outcome}"))
        ),
    ] {
        assert_eq!(
            found(table.clone()),
            ("n mod 3 = 0".into(), "n mod 3".into()),
            "{table}"
        );
    }
}

#[test]
fn outcomes_alone_give_no_grundy_formula() {
    for table in [
        rows(|n, _, outcome| format!("{n} {outcome}")),
        rows(|n, value, _| format!("{n} -> {}", if value == 0 { "Lose" } else { "Win" })),
        format!(
            "n win\n{}",
            rows(|n, value, _| format!("{n} {}", value.min(1)))
        ),
        format!(
            "n losing\n{}",
            rows(|n, value, _| format!("{n} {}", value == 0))
        ),
    ] {
        assert_eq!(
            found(table.clone()),
            ("n mod 3 = 0".into(), Value::Null),
            "{table}"
        );
    }
}

#[test]
fn the_csv_of_table_is_read() {
    let mut table = Command::new(env!("CARGO_BIN_EXE_gamelab"));
    let csv = stdout(table.args(["table", "bash:4", "--to", "59", "--csv"]));
    assert_eq!(found(csv), ("heap mod 5 = 0".into(), "heap mod 5".into()));
}

#[test]
fn a_misere_csv_gives_no_grundy_formula() {
    let mut table = Command::new(env!("CARGO_BIN_EXE_gamelab"));
    let csv = stdout(table.args(["table", "bash:4", "--misere", "--to", "59", "--csv"]));
    assert!(csv.starts_with("heap,misere,outcome\n"), "{csv}");
    assert_eq!(found(csv), ("heap mod 5 = 1".into(), Value::Null));
}

#[test]
fn a_column_of_0_and_1_is_warned_of_unless_its_heading_settles_it() {
    let flags = rows(|n, value, _| format!("{n} {}", value.min(1)));
    for (table, is_warned_of) in [
        (flags.clone(), true),
        (format!("n result\n{flags}"), true),
        (format!("n grundy\n{flags}"), false),
        (format!("n win\n{flags}"), false),
        (rows(|n, value, _| format!("{n} {value}")), false),
    ] {
        let text = stdout(guess("table:-").write_stdin(table));
        assert_eq!(
            text.contains("taken as Grundy values"),
            is_warned_of,
            "{text}"
        );
    }
}

#[test]
fn a_bad_table_is_refused_with_its_line() {
    for (table, message) in [
        ("", "there are no rows"),
        ("0\n1\n2\n", "line 1: a row is a position of 1 to 3 numbers"),
        ("1 2 3 4 5\n", "this has 5 fields"),
        ("0 0\n1 1\n2 2 2\n", "line 3: the first row has 2 fields"),
        ("NaN 0\n1 1\n", "line 1: \"NaN\" is not a whole number"),
        ("0 0\n-1 1\n", "line 2: \"-1\" is not a whole number"),
        ("0 0\n1 1.5\n", "\"1.5\" is not a whole number"),
        ("0 P\n1 draw\n", "line 2: \"draw\" is neither P nor N"),
        ("0 0\n1 1\n\n0 2\n", "lines 1 and 4: one position has two"),
        (
            "n,grundy,outcome\n0,0,P\n1,0,N\n",
            "line 3: the value 0 does not go with",
        ),
    ] {
        guess("table:-")
            .write_stdin(table)
            .assert()
            .code(1)
            .stderr(contains(message));
    }
    guess("table:absent")
        .assert()
        .code(1)
        .stderr(contains("cannot read"));
    guess("table:- --misere")
        .assert()
        .code(1)
        .stderr(contains("--misere"));
}
