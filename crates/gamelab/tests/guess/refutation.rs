//! Games that change their ways past the table get no formula that fits only the table.

use crate::*;
use predicates::str::contains;

/// Take 1 or 2, or make the `extra` move.
fn one_pile(extra: &str) -> String {
    format!("fn moves(n) {{ for k in 1..=min(n, 2) {{ to(n - k) }} {extra} }}")
}

/// Take 1 from either pile, or make the `extra` move.
fn two_piles(extra: &str) -> String {
    format!("fn moves(a, b) {{ if a > 0 {{ to(a - 1, b) }} if b > 0 {{ to(a, b - 1) }} {extra} }}")
}

/// Take 1 from any pile, or make the `extra` move.
fn many_piles(extra: &str) -> String {
    let take = "for i in 0..a.len() { to(a.changed(i, a[i] - 1).filter(|x| x > 0)) }";
    format!("fn input() {{ piles(1) }} fn moves(a) {{ {take} {extra} }}")
}

fn assert_refuted(rules: &str) {
    let found = json_of(&mut of_rules(rules, ""));
    assert!(
        found["losing"].is_null() && found["grundy"].is_null(),
        "{rules}: {found}"
    );
    assert!(
        found["rejected"][0]
            .as_str()
            .unwrap()
            .contains("fits the table, but"),
        "{found}"
    );
}

#[test]
fn one_far_move_refutes_a_formula() {
    let text = stdout(&mut of_rules(
        &one_pile("if n == 3 * 10 ** 12 { to(0) }"),
        "--misere",
    ));
    assert!(
        text.contains("Losing (P) exactly when n mod 3 = 1"),
        "{text}"
    );
    let text = stdout(&mut of_rules(
        &one_pile("if n == 3 * 10 ** 12 { to(1) } if n == 3 * 10 ** 12 + 1 { to(1) }"),
        "--misere",
    ));
    assert!(
        text.starts_with("No formula") && text.contains("n = 3000000000001"),
        "{text}"
    );
}

#[test]
#[ignore = "slow"]
fn far_changes_of_many_kinds_refute_a_formula() {
    for rules in [
        one_pile("let k = 1; for i in 0..9 { k *= 6 } if n >= k { to(n - k) }"),
        one_pile("if n % 99991 == 77777 && n > 0 { to(n - 3) }"),
        one_pile("if n / 1000 == 3456 { to(n - 3) }"),
        two_piles("if a >= 3000 && b >= 3000 { to(a - 3000, b - 3000) }"),
        two_piles("if a == 7770 && b == 8880 { to(0, 0) }"),
        two_piles("if a + 2 * b == 500000 { to(0, 0) }"),
        two_piles("if a == b && a > 10 ** 8 { to(0, 0) }"),
        many_piles("if a.len() > 90 { to(a.extract(2..a.len())) }"),
        many_piles("if a.contains(123456) { to([]) }"),
    ] {
        assert_refuted(&rules);
    }
}

#[test]
fn a_constant_that_no_check_reaches_withholds_the_formula() {
    assert_refuted("fn moves(n) { for k in 1..=min(n, 10 ** 9) { to(n - k) } }");
    // The flag hides the inputs from the spot checks, and a loop computes the constant.
    assert_refuted(
        "fn start(n) { [n, 1] } fn moves(n, flag) {
            let far = 1; for i in 0..12 { far *= 7 }
            if n > 0 { to(n - 1, 0) } if n * n >= far * 2 { to(0, 0) } }",
    );
}

#[test]
fn a_far_cycle_is_reported() {
    for extra in [
        "if n / 15000 > 15000 { to(n) }",
        "if n > 10 ** 10 && n % 3 == 1 { to(n + 1) }",
    ] {
        of_rules(&one_pile(extra), "")
            .assert()
            .code(1)
            .stderr(contains("cycle"));
    }
}
