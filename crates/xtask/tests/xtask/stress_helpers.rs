//! `stress` with the user's own reference, generator and checker, from `fixtures/helpers.rs`.

use crate::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};
use std::sync::LazyLock;

static HELPERS: LazyLock<PathBuf> = LazyLock::new(|| compile_fixture("helpers.rs"));

/// A problem that is never built, with this description of its input.
fn described(input: &str) -> TempDir {
    bare_workspace(
        &format!("[package.metadata.problem.input]\n{input}"),
        "not written yet",
    )
}

fn stones() -> TempDir {
    described("framing = \"single\"\nlist = { length = [1, 100_000], values = [1, 60] }")
}

/// Each of `helpers` is a flag and a role of the fixture.
fn stress(workspace: &TempDir, options: &str, helpers: &[(&str, &str)], role: &str) -> Assert {
    let mut command = xtask(
        workspace.path(),
        &format!("stress mine --timeout 60 {options}"),
    );
    for (flag, role) in helpers {
        command
            .arg(flag)
            .arg(format!("'{}' {role}", HELPERS.display()));
    }
    command.arg("--").arg(&*HELPERS).arg(role).assert()
}

#[test]
#[ignore = "slow"]
fn a_wrong_value_of_one_pile_shows_with_any_seed() {
    let workspace = stones();
    for (seed, pile) in [(1, 36), (2, 29), (3, 60)] {
        let wrong = format!("stones-but-{pile}");
        let run = stress(
            &workspace,
            &format!("--seed {seed}"),
            &[("--reference", "stones")],
            &wrong,
        );
        run.code(1).stdout(contains(pile.to_string()));
    }
}

#[test]
fn max_caps_every_value_and_length() {
    let workspace = described(
        "framing = \"counted\"\nnumbers = [[2, 99]]\nlist = { length = [1, 99], values = [0, 99] }",
    );
    let capped = |max: &str| {
        stress(
            &workspace,
            &format!("--seed 1 --max {max}"),
            &[("--reference", "at-most-4")],
            "at-most-4",
        )
    };
    capped("4").success();
    capped("5")
        .code(2)
        .stdout("")
        .stderr(contains("the reference failed"));
    capped("1")
        .code(2)
        .stderr(contains("--max 1 leaves no input").and(contains("at least 2")));
}

const WORDS: [(&str, &str); 3] = [
    ("--generator", "words"),
    ("--reference", "first-longest"),
    ("--checker", "is-a-longest"),
];

const FEW_WORDS: [(&str, &str); 3] = [("--generator", "few-words"), WORDS[1], WORDS[2]];

#[test]
fn a_checker_accepts_any_right_answer() {
    let workspace = described("");
    stress(&workspace, "--seed 1", &WORDS, "last-longest")
        .success()
        .stdout(contains("inputs passed"));
    stress(&workspace, "--seed 1", &FEW_WORDS[..2], "last-longest").code(1);
}

#[test]
fn the_smallest_failing_input_of_a_generator_is_reported() {
    // Seed 20 fails with 21 words; 2 words are the fewest with which the first word can be wrong.
    let run = stress(&described(""), "--seed 20", &FEW_WORDS, "first-word").code(1);
    run.stdout(
        starts_with("wrong answer, says the checker\ninput:\na bb\n")
            .and(contains("checker:\ntoo short\n"))
            .and(contains("(shape: 2 words)")),
    );
}

#[test]
fn a_folders_own_generator_and_interactor_are_built_and_used() {
    let workspace = described("");
    // Every helper is given these two, and this one needs nothing of them.
    for name in ["casekit", "gamecore"] {
        write_in(
            &workspace,
            &format!("crates/{name}/Cargo.toml"),
            &format!("workspace = {{}}\npackage = {{ name = '{name}', edition = '2021' }}"),
        );
        write_in(&workspace, &format!("crates/{name}/src/lib.rs"), "");
    }
    let generator =
        r#"fn main() { assert!(std::env::args().any(|it| it == "1")); print!("a bb"); }"#;
    write_in(&workspace, "problems/mine/generator.rs", generator);
    let run = stress(&workspace, "--seed 1", &WORDS[1..], "first-word");
    run.code(1).stdout(contains("input:\na bb\n"));

    let interactor = r#"fn main() {
        std::io::stdin().lines().next();
        eprint!("lost game, as ever");
        std::process::exit(1);
    }"#;
    write_in(&workspace, "problems/mine/interactor.rs", interactor);
    let command = "stress mine --seed 1 --timeout 60 -- rustc --version";
    let run = xtask(workspace.path(), command).assert();
    run.code(1).stdout(contains("lost game, as ever"));
}

#[test]
fn a_helpers_failure_is_its_own() {
    let workspace = described("");
    let samples = workspace.path().join("problems/mine/samples");
    fs::create_dir(&samples).unwrap();
    for file in ["statement.in", "statement.out"] {
        fs::write(samples.join(file), "a\n").unwrap();
    }
    for (index, name) in ["the generator", "the reference", "the checker"]
        .into_iter()
        .enumerate()
    {
        for broken in ["exit-1", "exit-3", "abort"] {
            let mut helpers = WORDS;
            helpers[index].1 = broken;
            let run = stress(&workspace, "--seed 1", &helpers, "first-longest");
            run.code(2)
                .stdout("")
                .stderr(starts_with(format!("error: {name} ")));
        }
    }
    let missing = xtask(
        workspace.path(),
        "stress mine --seed 1 --no-samples --generator no-such-program --reference x -- x",
    )
    .assert();
    missing
        .code(2)
        .stderr(contains("the generator did not run"));
}

#[test]
fn a_problem_that_describes_no_input_says_what_to_add() {
    let run = stress(&described(""), "--seed 1", &WORDS[1..], "first-word");
    run.code(2)
        .stderr(contains("generator.rs").and(contains("--generator")));
}

#[test]
fn a_run_that_tests_nothing_does_not_pass() {
    let workspace = described("");
    let constant = [("--generator", "one-input"), WORDS[1]];
    let run = stress(&workspace, "--seed 1", &constant, "first-longest");
    run.code(2)
        .stdout("")
        .stderr(contains("the same input for every seed"));
    let workspace = described("framing = 'single'\nnumbers = [[1, 2]]");
    let silent = [("--reference", "silent")];
    let run = stress(&workspace, "--seed 1", &silent, "silent");
    run.code(2)
        .stdout("")
        .stderr(contains("nothing was tested"));
}

#[test]
fn samples_are_read_however_they_were_saved() {
    let workspace = described("");
    let samples = workspace.path().join("problems/mine/samples");
    fs::create_dir(&samples).unwrap();
    let with_sample = |output: &[u8]| {
        fs::write(samples.join("statement.in"), "\u{feff}abc\u{a0}d\r\n\x1a").unwrap();
        fs::write(samples.join("statement.out"), output).unwrap();
        stress(
            &workspace,
            "--seed 1",
            &[("--generator", "exit-1"), WORDS[1]],
            "first-longest",
        )
    };
    // The generator's turn comes once both programs have passed the samples.
    with_sample("\u{feff}abc \r\n\r\n".as_bytes()).stderr(starts_with("error: the generator"));
    with_sample(b"d\n")
        .code(2)
        .stderr(contains("the reference failed: the sample"));
    with_sample(b"\xff\xfea\0")
        .code(2)
        .stderr(contains("statement.out as UTF-8"));
    with_sample(b"a\0b\0").code(2).stderr(contains("UTF-16"));
}

#[test]
fn what_is_invisible_is_shown() {
    let run = stress(
        &described(""),
        "--seed 1",
        &FEW_WORDS[..2],
        "marked-longest",
    )
    .code(1);
    run.stdout(contains(
        "expected:\na\nactual:\n\\u{feff}a\\u{200b}\\u{a0}好\n",
    ));
}

#[cfg(target_os = "linux")]
#[test]
fn programs_get_a_judges_stack() {
    let workspace = described("framing = \"single\"\nnumbers = [[1, 1]]");
    stress(
        &workspace,
        "--seed 1",
        &[("--reference", "recurse")],
        "recurse",
    )
    .success();
}

#[test]
#[ignore = "slow"]
fn shrinking_stops_when_its_time_is_up() {
    let workspace = described(
        "framing = \"single\"\nlist = { length = [1, 100_000], values = [1, 1_000_000] }",
    );
    let mut command = xtask(
        workspace.path(),
        "stress mine --seed 1 --timeout 4 --reference",
    );
    command
        .arg(format!("'{}' count", HELPERS.display()))
        .arg("--")
        .arg(&*HELPERS);
    let run = command.arg("count-or-hang").assert().code(1);
    run.stdout(starts_with("time-out"))
        .stderr(contains("the time for shrinking ran out"));
}
