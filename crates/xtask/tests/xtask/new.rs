use crate::*;
use predicates::str::contains;

#[test]
fn a_bad_or_taken_id_is_refused_and_nothing_is_overwritten() {
    let workspace = scratch_workspace();
    let problems = workspace.path().join("problems");
    let before = fs::read(problems.join("poj2484/src/main.rs")).unwrap();
    for (ids, cause) in [
        ("../up a/b 1067 Poj1 a\"b 题 ", "is not an id"),
        ("poj2484 gamecore itertools assert-cmd", "is taken"),
        ("fn test nul octal", "is reserved"),
    ] {
        for id in ids.split(' ') {
            xtask(workspace.path(), "new")
                .arg(id)
                .assert()
                .code(2)
                .stderr(contains(cause));
        }
    }
    assert_eq!(fs::read_dir(&problems).unwrap().count(), 1);
    assert_eq!(
        fs::read(problems.join("poj2484/src/main.rs")).unwrap(),
        before
    );
}

#[test]
fn a_new_problem_is_bundled_with_no_other_edit() {
    let workspace = scratch_workspace();
    xtask(workspace.path(), "new hdu1850 --framing until-zero")
        .assert()
        .success()
        .stdout(contains("cargo test -p hdu1850"));
    let source = workspace.path().join("bundle.rs");
    fs::write(
        &source,
        stdout(&mut xtask(workspace.path(), "bundle hdu1850")),
    )
    .unwrap();
    Command::new(rustc(&source, "2021"))
        .write_stdin("2 1 1 1 5 0")
        .assert()
        .stdout("second\nfirst\n");
}

#[test]
#[ignore = "slow"]
fn every_framing_is_picked_up_by_every_tool() {
    let workspace = scratch_workspace();
    let cargo = |arguments: String| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .current_dir(&workspace)
            .env_remove("CARGO_TARGET_DIR")
            .args(arguments.split(' '))
            .assert()
    };
    for (id, sample) in [
        ("counted", "1 2 1 2"),
        ("until-end", "2 1 2"),
        ("until-zero", "2 1 2 0"),
        ("until-zeros", "1 2\n0 0\n"),
        ("single", "2 1 2"),
    ] {
        let folder = workspace.path().join("problems").join(id);
        xtask(workspace.path(), &format!("new {id} --framing {id}"))
            .assert()
            .success();
        cargo(format!("fmt --check -p {id}")).success();
        cargo(format!("test -p {id}"))
            .failure()
            .stdout(contains("has no samples"));
        fs::write(folder.join("samples/statement.in"), sample).unwrap();
        cargo(format!("test -p {id}"))
            .failure()
            .stdout(contains("statement.out"));
        fs::write(folder.join("samples/statement.out"), "first \r\n\r\n").unwrap();
        cargo(format!("test -p {id}")).success();
        let binary = executable(&workspace.path().join("target/debug"), id);
        xtask(workspace.path(), &format!("stress {id} --"))
            .arg(binary)
            .assert()
            .success();
        if cfg!(unix) {
            xtask(
                workspace.path(),
                &format!("bench {id} --numbers 1000 --runs 1"),
            )
            .assert()
            .success();
        }
        // Tests run a fresh binary, so a wrong solution fails them.
        replace_in(
            &folder.join("src/main.rs"),
            "outcome.is_win()",
            "!outcome.is_win()",
        );
        cargo(format!("test -p {id}"))
            .failure()
            .stdout(contains("every_sample_gets_its_output ... FAILED"));
    }
}
