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
        stdout(&mut xtask(workspace.path(), "bundle hdu1850 --short")),
    )
    .unwrap();
    Command::new(rustc(&source, "2021"))
        .write_stdin("2 1 1 1 5 0")
        .assert()
        .stdout("second\nfirst\n");
}

#[test]
fn stress_does_not_test_a_new_problem_on_inputs_that_are_not_its_own() {
    let workspace = scratch_workspace();
    xtask(workspace.path(), "new hdu3980").assert().success();
    xtask(workspace.path(), "new hdu3980").assert().code(2);
    let stress = || {
        xtask(workspace.path(), "stress hdu3980 -- x")
            .assert()
            .code(2)
    };
    stress().stderr(contains("fill in `numbers` or `list`"));
    let folder = workspace.path().join("problems/hdu3980");
    fs::write(folder.join("samples/statement.in"), "2\n3 1\n4 2\n").unwrap();
    fs::write(folder.join("samples/statement.out"), "first\nsecond\n").unwrap();
    let piles = "list = { length = [1, 100], values = [1, 1000] }\n# numbers";
    replace_in(&folder.join("Cargo.toml"), "# numbers", piles);
    stress().stderr(contains("no sample fits the bounds"));
}
