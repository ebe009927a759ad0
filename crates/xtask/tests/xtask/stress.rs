//! `stress` on `fixtures/suspect.rs`, a program that can be told to misbehave.

use crate::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::sync::LazyLock;

static SUSPECT: LazyLock<PathBuf> = LazyLock::new(|| {
    let source = Path::new(env!("CARGO_TARGET_TMPDIR")).join("suspect.rs");
    fs::copy(fixture("suspect.rs"), &source).unwrap();
    rustc(&source, "2021")
});

fn stress_in(workspace: &Path, options: &str, behaviour: &str) -> Assert {
    xtask(workspace, &format!("stress {options} --"))
        .arg(&*SUSPECT)
        .arg(behaviour)
        .assert()
}

fn stress(options: &str, behaviour: &str) -> Assert {
    stress_in(root(), options, behaviour)
}

#[test]
fn every_published_mistake_is_caught_without_the_samples() {
    for (id, mistake, shrunk) in [
        ("poj1067", "phi-as-a-double", ""),
        ("luogu2252", "phi-as-a-double", ""),
        ("poj1067", "phi-cut-to-1.618", "input:\n376 609\n"),
        ("luogu2252", "phi-cut-to-1.618", "input:\n376 609\n"),
        ("poj2975", "piles-at-least-the-xor", "\n0\n"),
        (
            "poj2975",
            "less-or-equal",
            "input:\n2\n1 1\n0\nexpected:\n0\nactual:\n2\n",
        ),
        (
            "hdu2509",
            "no-rule-for-all-ones",
            "input:\n1\n1\nexpected:\nNo\nactual:\nYes\n",
        ),
        (
            "poj2484",
            "played-as-bash",
            "input:\n4\n0\nexpected:\nBob\nactual:\nAlice\n",
        ),
    ] {
        let run = stress(&format!("{id} --no-samples --timeout 60 --seed 1"), mistake);
        let is_small = predicate::function(|report: &str| report.len() < 170);
        run.code(1).stdout(
            starts_with("wrong answer")
                .and(contains(shrunk))
                .and(is_small),
        );
    }
}

#[test]
fn a_seed_repeats_a_run_and_a_large_failure_shrinks() {
    let report = || {
        stress(
            "poj2234 --no-samples --timeout 60 --seed 5",
            "piles-of-16-bits",
        )
        .code(1)
    };
    let first = report()
        .stdout(contains("input:\n1 65536\n"))
        .get_output()
        .stdout
        .clone();
    report().stdout(first);
}

#[test]
fn trailing_blanks_crlf_and_chatter_are_no_difference() {
    stress("poj2484 --timeout 60", "untidy")
        .success()
        .stdout(contains("cases passed"));
}

#[test]
fn a_long_line_is_shown_where_it_differs() {
    let report = stress("cses1729 --timeout 60 --seed 1", "wrong-past-heap-1000").code(1);
    report.stdout(contains("line 1, column 1001 ").and(contains("?\n")));
}

#[test]
fn faults_are_told_apart() {
    for (behaviour, timeout, verdict) in [
        ("crash", 60.0, "crash"),
        ("silent", 60.0, "wrong answer"),
        ("endless-output", 60.0, "too much output"),
        ("sleep", 0.2, "time-out"),
    ] {
        stress(&format!("poj2484 --timeout {timeout}"), behaviour)
            .code(1)
            .stdout(starts_with(verdict));
    }
}

#[test]
fn a_missing_command_is_an_error() {
    let run = xtask(root(), "stress poj2484 -- no-such-program").assert();
    run.code(2)
        .stdout("")
        .stderr(contains("cannot run \"no-such-program\""));
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_running() {
    let scratch = TempDir::new().unwrap();
    let ids = scratch.path().join("ids");
    let script = r#"sleep 999 & echo $! >>"$0"; setsid sleep 999 & echo $! >>"$0"; sleep 0.1"#;
    xtask(root(), "stress poj2484 --timeout 60 -- sh -c")
        .arg(script)
        .arg(&ids)
        .assert()
        .code(1);
    let ids = fs::read_to_string(ids).unwrap();
    assert!(ids.lines().count() >= 2);
    assert!(ids.lines().all(|id| !Path::new("/proc").join(id).exists()));
}

#[test]
fn a_failure_is_saved_as_a_sample_but_never_over_one() {
    let workspace = scratch_workspace();
    let save = |name| {
        stress_in(
            workspace.path(),
            &format!("poj2484 --timeout 60 --save {name}"),
            "played-as-bash",
        )
    };
    save("found").code(1);
    let saved = |name| {
        fs::read_to_string(workspace.path().join("problems/poj2484/samples").join(name)).unwrap()
    };
    assert_eq!(
        (saved("found.in"), saved("found.out")),
        ("4\n0\n".into(), "Bob\n".into())
    );
    save("statement").code(2).stderr(contains("exists already"));
    save("../up").code(2).stderr(contains("only letters"));
}
