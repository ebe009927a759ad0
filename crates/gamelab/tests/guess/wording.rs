//! What `guess` claims, and what it refuses.

use crate::*;
use predicates::str::contains;

const ONE_OR_TWO: &str = "fn moves(n) { for k in 1..=min(n, 2) { to(n - k) } }";

fn of_rules(rules: &str, flags: &str) -> Command {
    let mut command = guess(&format!("rules:- --steps 200000 {flags}"));
    command.write_stdin(rules);
    command
}

#[test]
fn only_a_proved_period_is_called_proved() {
    let guessed = stdout(&mut of_rules(ONE_OR_TWO, ""));
    assert!(
        guessed.contains("conjecture") && !guessed.contains("roved"),
        "{guessed}"
    );
    let proved = stdout(&mut guess("subtract:1,2"));
    assert!(
        proved.contains("Proved") && !proved.contains("conjecture"),
        "{proved}"
    );
    assert!(stdout(&mut of_rules(ONE_OR_TWO, "--code c")).contains("conjecture"));
}

#[test]
fn misere_play_has_no_grundy_formula() {
    let found = json_of(&mut of_rules(ONE_OR_TWO, "--misere"));
    assert_eq!(found["losing"], "n mod 3 = 1");
    assert!(found["grundy"].is_null());
}

#[test]
fn finding_nothing_is_no_failure() {
    for flags in ["", "--code rust"] {
        let text = stdout(guess(&format!("table:- {flags}")).write_stdin("0 P\n1 N\n2 P\n"));
        assert!(
            text.contains("No formula") && text.contains("at least 30") && !text.contains("fn "),
            "{text}"
        );
    }
}

#[test]
fn a_table_that_stops_short_of_the_rules_gets_no_silent_formula() {
    let text = stdout(&mut of_rules(
        "fn moves(n) { for k in 1..=min(n, 5000) { to(n - k) } }",
        "",
    ));
    assert!(text.contains("the rules mention 5000"), "{text}");
}

#[test]
fn a_computed_constant_is_warned_of_like_a_written_one() {
    for (above, third, below, constant) in [
        ("", "3**8", "", 6561),
        ("", "1 << 20", "", 1048576),
        ("", "1000 * 1000", "", 1000000),
        ("", "(80 + 1) * (80 + 1)", "", 6561),
        ("", "0x2000", "", 8192),
        ("const A = 9; const B = A * A;", "B * B", "", 6561),
        ("", "A ** 4", "const A = 9;", 6561),
        ("", "3**8", "fn valid(n) { n < 10**9 }", 6561),
    ] {
        let rules = format!(
            "{above} fn moves(n) {{ for k in [1, 2, {third}] {{ if k <= n {{ to(n - k) }} }} }} {below}"
        );
        let text = stdout(&mut of_rules(&rules, ""));
        assert!(
            text.contains(&format!("the rules mention {constant},")),
            "{rules}: {text}"
        );
    }
    assert!(json_of(&mut of_rules(ONE_OR_TWO, ""))["warning"].is_null());
}

#[test]
fn the_extent_of_the_check_is_stated() {
    let rows: String = (0..60).map(|n| format!("{n} {}\n", n % 3)).collect();
    guess("table:-").write_stdin(rows).assert().stdout(contains(
        "It was checked on 60 positions, with numbers up to 59; those up to 2 were enough to suggest it.",
    ));
}

#[test]
fn faulty_and_unsuitable_games_are_refused() {
    for (rules, message) in [
        ("fn moves(a, b, c, d) {}", "1 to 3 numbers"),
        ("fn moves(n) { to(n) }", "cycle"),
        ("fn moves(n) { loop {} }", "--steps"),
        ("fn moves(n) { to(n + 1) }", "--steps"),
    ] {
        of_rules(rules, "")
            .assert()
            .code(1)
            .stderr(contains(message));
    }
}
