use crate::*;
use predicates::str::contains;

#[test]
fn a_bad_or_taken_id_is_refused_and_nothing_is_overwritten() {
    let workspace = scratch_workspace();
    let problems = workspace.path().join("problems");
    let before = fs::read(problems.join("poj2484/src/main.rs")).unwrap();
    for (ids, cause) in [
        ("../up a/b 1067 a\"b 题 ", "is not an id"),
        ("poj2484 POJ-2484 gamecore itertools assert-cmd", "is taken"),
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
fn a_judges_spelling_gives_the_id_the_judge_and_the_next_steps() {
    let workspace = scratch_workspace();
    for (name, id, judge, flag) in [
        ("P1288", "luogu1288", Some("luogu"), "--short"),
        ("p1512", "p1512", Some("luogu"), "--short"),
        ("HDU-1847", "hdu1847", Some("hdu"), "--c"),
        ("1704 --judge POJ", "poj1704", Some("poj"), "--c"),
        ("1451D", "cf1451d", Some("codeforces"), "--short"),
        ("CF768E", "cf768e", Some("codeforces"), "--short"),
        ("ABC297_G", "abc297_g", Some("atcoder"), "--short"),
        (
            "aplusb --judge library-checker",
            "aplusb",
            Some("library-checker"),
            "--short",
        ),
        ("MyGame", "mygame", None, "--short"),
    ] {
        let run = xtask(workspace.path(), &format!("new {name}")).assert();
        run.success()
            .stdout(contains(format!("cargo xtask bundle {id} {flag}\n")));
        let folder = expect(Folder::open(&workspace.path().join("problems").join(id)));
        assert_eq!(expect(folder.judge()).as_deref(), judge);
    }
    let run = xtask(workspace.path(), "new 1 --judge pku").assert();
    run.code(2).stderr(contains("is not one of"));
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
        xtask(workspace.path(), &format!("stress {id} --seed 1 --"))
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
