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
