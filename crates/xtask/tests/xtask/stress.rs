//! `stress` on `fixtures/suspect.rs`, a program that can be told to misbehave.

use crate::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::sync::LazyLock;

static SUSPECT: LazyLock<PathBuf> = LazyLock::new(|| compile_fixture("suspect.rs"));

fn stress(options: &str, behaviour: &str) -> Assert {
    let mut stress = xtask(root(), &format!("stress {options} --"));
    stress.arg(&*SUSPECT).arg(behaviour).assert()
}

/// With the fixture's right solution as the reference, which spares a release build of gamecore.
fn stress_against(right: &str, options: &str, behaviour: &str) -> Assert {
    let mut stress = xtask(root(), &format!("stress {options} --reference"));
    stress.arg(format!("'{}' right-{right}", SUSPECT.display()));
    stress.arg("--").arg(&*SUSPECT).arg(behaviour).assert()
}

#[test]
fn the_workspaces_own_solution_is_the_reference_unless_it_fails_a_sample() {
    let facts = "input = { framing = 'until-zero', numbers = [[1, 9]] }";
    let main = r#"fn main() {
        for line in std::io::stdin().lines().map(Result::unwrap).filter(|it| it != "0") {
            println!("{}", if *line < *"3" { "Alice" } else { "Bob" });
        }
    }"#;
    let workspace = bare_workspace(facts, main);
    let stress = || {
        let mut stress = xtask(workspace.path(), "stress mine --seed 1 --timeout 60 --");
        stress
            .env_remove("CARGO_TARGET_DIR")
            .arg(&*SUSPECT)
            .arg("played-as-bash")
            .assert()
    };
    stress()
        .code(1)
        .stdout(contains("input:\n4\n0\nexpected:\nBob\n"));
    write_in(&workspace, "problems/mine/samples/statement.in", "1\n0\n");
    write_in(&workspace, "problems/mine/samples/statement.out", "Bob\n");
    stress()
        .code(2)
        .stderr(contains("the workspace's own solution failed: the sample"));
}

#[test]
#[ignore = "slow"]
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
        stress_against(
            "nim",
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
    stress_against("ring", "poj2484 --timeout 60 --seed 1", "untidy")
        .success()
        .stdout(contains("cases passed"))
        .stderr("");
}

#[cfg(unix)]
#[test]
fn trailing_blanks_get_a_warning_for_hdu() {
    let facts = "judge = 'hdu'\ninput = { framing = 'single', numbers = [[1, 2]] }";
    let workspace = bare_workspace(facts, "");
    let mut stress = xtask(
        workspace.path(),
        "stress mine --timeout 60 --reference cat -- sed",
    );
    let once = predicate::function(|text: &str| text.matches("HDU probably refuses").count() == 1);
    stress.arg("s/$/ /").assert().success().stderr(once);
}

#[test]
fn a_long_line_is_shown_where_it_differs() {
    let report = stress_against(
        "sticks",
        "cses1729 --max 2000 --timeout 60 --seed 1",
        "wrong-past-heap-1000",
    )
    .code(1);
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
        stress_against(
            "ring",
            &format!("poj2484 --seed 1 --timeout {timeout}"),
            behaviour,
        )
        .code(1)
        .stdout(starts_with(verdict));
    }
}

#[test]
fn a_missing_command_is_an_error() {
    let mut stress = xtask(root(), "stress POJ-2484 --seed 1 --reference");
    stress.arg(format!("'{}' right-ring", SUSPECT.display()));
    let run = stress.args(["--", "no-such-program"]).assert();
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
    xtask(
        root(),
        "stress poj2484 --no-samples --max 3 --timeout 60 --reference cat -- sh -c",
    )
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
    let reference = format!("'{}' right-ring", SUSPECT.display());
    let save_with = |name: &str, behaviour: &str| {
        let options = format!("stress poj2484 --seed 1 --timeout 60 --save {name} --reference");
        let mut stress = xtask(workspace.path(), &options);
        stress
            .args([&reference, "--"])
            .arg(&*SUSPECT)
            .arg(behaviour)
            .assert()
    };
    for behaviour in ["crash", "silent"] {
        save_with("found", behaviour)
            .code(1)
            .stderr(contains("nothing was saved"));
    }
    let save = |name| save_with(name, "played-as-bash");
    save("found").code(1);
    let saved = |name| {
        fs::read_to_string(workspace.path().join("problems/poj2484/samples").join(name)).unwrap()
    };
    assert_eq!(
        (&*saved("found.in"), saved("found.out").trim()),
        ("4\n0\n", "Bob")
    );
    save("statement").code(2).stderr(contains("exists already"));
    save("../up").code(2).stderr(contains("only letters"));
}
