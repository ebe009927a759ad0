//! `stress` with an interactor, on `fixtures/player.rs`.

use crate::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::sync::LazyLock;

static PLAYER: LazyLock<PathBuf> = LazyLock::new(|| compile_fixture("player.rs"));

fn play(options: &str, mistake: &str) -> Assert {
    let mut stress = xtask(root(), &format!("stress cf1934d2 --seed 1 {options} --"));
    stress.env("PYTHONUNBUFFERED", "1");
    stress.arg(&*PLAYER).arg(mistake).assert()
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
        ("lowest-bit", "illegal move", "more than 63 moves"),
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
fn the_generator_catches_a_count_of_32_bits() {
    let run = play("--timeout 60 --no-samples", "counts-32-bits");
    run.code(1).stdout(contains("(shape: "));
}

#[test]
fn a_right_player_passes_though_it_pauses() {
    let run = play("--timeout 60 --max 1000000000000", "thinks");
    run.success().stdout(contains("inputs passed"));
}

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
                "echo",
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
