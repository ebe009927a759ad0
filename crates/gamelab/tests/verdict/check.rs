//! The program under test is `gamelab answer`, with other rules or a built-in game.

use crate::*;
use assert_cmd::assert::Assert;

const STEPS: &str = "--steps 2000000 --timeout 100";

/// Checks a program that plays by the `other` rules, and takes the same `flags`.
fn check(rules: &str, flags: &str, other: &str) -> Assert {
    let folder = folder(rules);
    fs::write(folder.path().join("other"), other).unwrap();
    gamelab(&folder, &format!("check rules:game {STEPS}"), flags)
        .args(["--", BINARY, "answer", "rules:other"])
        .args(flags.split_terminator('|'))
        .assert()
}

/// Rules on a list, by which First wins exactly where `condition` holds.
fn wins_if(condition: &str) -> String {
    format!("fn input() {{ list(1) }} fn start(a) {{ if {condition} {{ 1 }} else {{ 0 }} }} fn moves(n) {{ if n > 0 {{ to(0) }} }}")
}

#[test]
fn a_right_program_passes_and_what_was_tried_is_said() {
    check(NIM, "", &wins_if("a.xor() != 0"))
        .success()
        .stdout(contains("Passed").and(contains("items up to")));
}

#[test]
fn a_wrong_program_fails_on_its_smallest_input() {
    for (condition, shown) in [
        ("a.sum() % 2 == 1", "input:\n1\n1\n2\nexpected:\nFirst\nactual:\nSecond\nFirst wins: a winning move leaves a = 0.\n"),
        ("a.xor() != 0 || a.len() == 2", "1 1\nexpected:\nSecond\nactual:\nFirst\nFirst loses, whatever the move:\n  after a = 0,1, Second's winning move leaves a = 0,0\n"),
        ("a.xor() != 0 && a[0] <= a[a.len() - 1]", "input:\n1\n2\n2 1\n"),
        ("a.xor() != 0 || a.len() > 13", "input:\n1\n14\n"),
        ("a.xor() != 0 || a.max() > 7", "input:\n1\n2\n8 8\n"),
    ] {
        check(NIM, "", &wins_if(condition)).code(1).stdout(contains(shown));
    }
}

/// The program refuses, and so fails on, any input that these rules do not allow.
#[test]
fn only_what_the_judge_could_give_is_sent() {
    let bounded = "fn input() { [list(2, 9), number(0)] } fn moves(a, k) { first_wins(a[0] > k) }
        fn valid(a, k) { a == a.sorted() && k <= a.len() }";
    for (rules, flags) in [
        (bounded, "--layout|k len(a) / a|--framing|until-zero"),
        (TWO_LISTS, "--layout|len(a) / lines(a,b)"),
        (COMPARE, "--framing|until-zeros"),
        (UNLIKE_PAIR, "--layout|len(s) / s|--framing|until-end"),
    ] {
        check(rules, flags, rules).success();
    }
}

#[test]
fn numbers_pass_a_billion_only_where_the_rules_bound_them() {
    let rules = "fn moves(n) { first_wins(n % 2 == 1) }";
    let narrow = "fn moves(n) { first_wins(n % 2 == 1 || n > 1073741823) }";
    check(rules, "", narrow).success();
    let bounded = format!("{rules} fn valid(n) {{ n <= 1000000000000 }}");
    check(&bounded, "", narrow).code(1);
}

#[test]
fn with_single_cases_a_far_fault_is_found_and_shrunk() {
    let rules = "fn moves(n) { finish(n) }";
    check(
        rules,
        "--framing|single",
        "fn moves(n) { finish(min(n, 100)) }",
    )
    .code(1)
    .stdout(contains("input:\n101\nexpected:\n101\nactual:\n100\n"));
}

/// The program is wrong only in its first 60 runs, and only on long lists that are lost.
#[cfg(unix)]
#[test]
fn the_first_single_cases_hold_the_rare_ones() {
    let folder = folder(NIM);
    fs::write(
        folder.path().join("other"),
        wins_if("a.xor() != 0 || a.len() > 15"),
    )
    .unwrap();
    let program = r#"echo >> runs; [ $(wc -l < runs) -le 60 ] && rules=other || rules=game
        exec "$0" answer rules:$rules --framing single"#;
    gamelab(
        &folder,
        &format!("check rules:game {STEPS} --framing single"),
        "",
    )
    .args(["--", "sh", "-c", program, BINARY])
    .assert()
    .code(1)
    .stdout(contains("wrong answer"));
}

#[test]
fn a_crash_and_other_words_are_differences() {
    check(NIM, "", "fn moves(")
        .code(1)
        .stdout(contains("crash").and(contains("--layout")));
    let other_words = format!("const WORDS = \"Yes,No\"; {NIM}");
    check(NIM, "", &other_words)
        .code(1)
        .stdout(contains("--words"));
}

#[test]
fn what_cannot_be_tested_exits_with_2() {
    for (rules, flags, message) in [
        (NIM, "--|./missing", "cannot run"),
        (NIM, "--layout|b|--|./missing", "the game has no"),
        (
            "fn moves(n) { to(n + 1) }",
            "--|./missing",
            "smallest inputs",
        ),
        (
            "fn moves(n) {} fn valid(n) { n < 0 }",
            "--|./missing",
            "no input was found",
        ),
    ] {
        let folder = folder(rules);
        let mut command = gamelab(&folder, &format!("check rules:game {STEPS}"), flags);
        command
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(message));
    }
}

#[test]
fn the_manuals_failure_is_true() {
    let read = |path: &str| {
        fs::read_to_string(root().join(path))
            .unwrap()
            .replace("\r\n", "\n")
    };
    let rules = read("examples/rules/lists/first-pile.rhai");
    let failure = check(&rules, "", &wins_if("a[0] > 1 || a.len() % 2 == 1")).code(1);
    let report = String::from_utf8_lossy(&failure.get_output().stdout);
    assert!(
        read("docs/check.md").contains(&format!("```text\n{report}```")),
        "{report}"
    );
}

#[test]
fn a_built_in_game_is_a_reference_too() {
    let folder = folder(&wins_if("a.xor() != 0"));
    let mut command = gamelab(&folder, &format!("check misere-nim {STEPS} --json"), "");
    let failure = command
        .args(["--", BINARY, "answer", "rules:game"])
        .assert()
        .code(1);
    let report: serde_json::Value = serde_json::from_slice(&failure.get_output().stdout).unwrap();
    assert_eq!(report["input"], "1\n1\n1\n");
    assert_eq!(report["expected"], "Second\n");
}
