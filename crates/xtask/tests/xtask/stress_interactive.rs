//! `stress` with an interactor, on `fixtures/player.rs`.

use crate::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::sync::LazyLock;

static PLAYER: LazyLock<PathBuf> = LazyLock::new(|| compile_fixture("player.rs"));

/// As the problem's own tests build it.
static INTERACTOR: LazyLock<Program> = LazyLock::new(|| {
    let scratch = Path::new(env!("CARGO_TARGET_TMPDIR"));
    expect(Referee::of(&problem("cf1934d2"), scratch))
        .interactor
        .unwrap()
});

/// On the samples, and on the numbers 11 to 14.
fn play(options: &str, mistake: &str) -> Assert {
    let mut stress = xtask(
        root(),
        &format!("stress cf1934d2 --seed 1 {options} --interactor"),
    );
    stress.arg(format!("'{}'", INTERACTOR.command[0].display()));
    stress
        .arg("--generator")
        .arg(format!("'{}' generates", PLAYER.display()));
    stress.env("PYTHONUNBUFFERED", "1");
    stress.arg("--").arg(&*PLAYER).arg(mistake).assert()
}

#[test]
fn faults_are_told_apart() {
    for (mistake, verdict, evidence) in [
        (
            "miscounts",
            "illegal move",
            "judge:   3\nprogram: first\nprogram: 2 2\n",
        ),
        ("always-first", "lost game", "for n = 1,"),
        ("chats", "wrong format", "found \"hello\""),
        ("crashes", "crash", "out of luck"),
        ("leaves", "early end", "expected first or second"),
        ("floods", "too much output", "judge:   4\n"),
        #[cfg(target_os = "linux")]
        ("never-flushes", "no reply", "fflush"),
    ] {
        let report = starts_with(verdict).and(contains(evidence));
        play("--timeout 60", mistake).code(1).stdout(report);
    }
    play("--timeout 0.2", "spins")
        .code(1)
        .stdout(starts_with("time-out"));
}

#[test]
#[ignore = "slow"]
fn the_generator_catches_long_games_and_a_count_of_32_bits() {
    for (mistake, evidence) in [
        ("lowest-bit", "more than 63 moves"),
        ("counts-32-bits", "(shape: "),
    ] {
        let mut stress = xtask(
            root(),
            "stress cf1934d2 --seed 1 --timeout 60 --no-samples --",
        );
        stress
            .arg(&*PLAYER)
            .arg(mistake)
            .assert()
            .code(1)
            .stdout(contains(evidence));
    }
}

#[test]
fn a_right_player_passes_though_it_pauses() {
    let run = play("--timeout 60 --no-samples", "thinks");
    run.success().stdout(contains("inputs passed"));
}

/// A generator that fails after the seed 1, which ends the search for a smaller input.
#[cfg(unix)]
const ONE_INPUT: &str = "sh -c 'test $0 = 1 && echo 1'";

#[cfg(target_os = "linux")]
#[test]
fn a_contests_interactor_is_run_as_testlibs_are() {
    let scratch = TempDir::new().unwrap();
    let ids = scratch.path().join("ids");
    let with = |interactor: &str| {
        let mut stress = xtask(root(), "stress poj2484 --seed 1 --timeout 60 --interactor");
        stress
            .arg(format!("sh -c '{interactor}' sh"))
            .env("IDS", &ids);
        // It floods its own pipes before it listens.
        let player = "setsid sleep 999 & echo $! >>$IDS; seq 99999; seq 99999 >&2; cat >/dev/null";
        stress
            .args([
                "--generator",
                ONE_INPUT,
                "--no-samples",
                "--",
                "sh",
                "-c",
                player,
            ])
            .assert()
    };
    let refusing =
        "sleep 999 & echo $! >>$IDS; seq 99999; read a; cat $1 >$2; echo no: $a >&2; exit";
    let report = starts_with("wrong answer, says the interactor").and(contains("no: 1\n"));
    with(&format!("test $(cat $1) = 1 || exit 3; {refusing} 1"))
        .code(1)
        .stdout(report);
    with(&format!("{refusing} 3"))
        .code(2)
        .stderr(contains("the interactor failed"));
    let ids = fs::read_to_string(&ids).unwrap();
    assert!(ids.lines().count() >= 4);
    assert!(ids.lines().all(|id| !Path::new("/proc").join(id).exists()));
}

#[cfg(unix)]
#[test]
fn an_interactor_that_crashes_with_a_refusals_code_is_not_the_programs_fault() {
    let python = "Traceback (most recent call last):\n  File \"judge.py\", line 9\n";
    let with = |code: u8, stderr: &str| {
        let options = "stress poj2484 --timeout 60 --no-samples --seed 1 --generator";
        let mut stress = xtask(root(), options);
        stress.args([ONE_INPUT, "--interactor"]);
        stress.arg(format!(
            "sh -c 'echo 5; read a; echo \"$SAID\" >&2; exit {code}'"
        ));
        stress.env("SAID", stderr).args(["--", "cat"]).assert()
    };
    for (code, stderr) in [
        (1, format!("{python}IndexError: list index out of range")),
        (
            1,
            "Exception in thread \"main\" java.lang.NullPointerException".into(),
        ),
        (2, "panic: runtime error\n\ngoroutine 1 [running]:".into()),
    ] {
        let report = starts_with("error: the interactor crashed").and(contains("program: 5\n"));
        with(code, &stderr).code(2).stdout("").stderr(report);
    }
    for refusal in [
        "AssertionError: 5 is too many",
        "ValueError: invalid literal for int() with base 10: 'hello'",
        "ValueError: not enough values to unpack (expected 2, got 1)",
    ] {
        with(1, &format!("{python}{refusal}"))
            .code(1)
            .stdout(starts_with("wrong answer, says the interactor"));
    }
}
