//! A user's own problems, from `new` through `cargo test` to the file to submit.

use crate::*;
use assert_cmd::assert::Assert;
use predicates::str::contains;

fn cargo(workspace: &Path, arguments: &str) -> Assert {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(workspace).env_remove("CARGO_TARGET_DIR");
    cargo.args(arguments.split(' ')).assert()
}

/// One test, so that the scratch workspace is built once.
#[test]
#[ignore = "slow"]
fn every_kind_of_problem_is_picked_up_by_every_tool() {
    let workspace = scratch_workspace();
    check_framings(workspace.path());
    check_interactive(workspace.path());
    check_fixtures(workspace.path());
    check_released_folder(workspace.path());
}

fn check_framings(workspace: &Path) {
    for (id, sample) in [
        ("counted", "1 2 1 2"),
        ("until-end", "2 1 2"),
        ("until-zero", "2 1 2 0"),
        ("until-zeros", "1 2\n0 0\n"),
        ("single", "2 1 2"),
    ] {
        let folder = workspace.join("problems").join(id);
        let test = || cargo(workspace, &format!("test -p {id}"));
        xtask(workspace, &format!("new {id} --framing {id}"))
            .assert()
            .success();
        cargo(workspace, &format!("fmt --check -p {id}")).success();
        test().failure().stdout(contains("has no samples"));
        fs::write(folder.join("samples/statement.in"), sample).unwrap();
        test().failure().stdout(contains("statement.out"));
        fs::write(folder.join("samples/statement.out"), "first \r\n\r\n").unwrap();
        replace_in(
            &folder.join("Cargo.toml"),
            "tests/problem.rs",
            "tests/strict.rs",
        );
        test()
            .success()
            .stdout(contains("utf16_is_refused_by_name ... ok"));
        let bounds = match id {
            "until-zeros" => "numbers = [[1, 1000], [1, 1000]]\n# numbers",
            _ => "list = { length = [1, 100], values = [1, 1000] }\n# numbers",
        };
        replace_in(&folder.join("Cargo.toml"), "# numbers", bounds);
        let mut stress = xtask(workspace, &format!("stress {id} --seed 1 --timeout 60 --"));
        stress
            .arg(executable(&workspace.join("target/debug"), id))
            .assert()
            .success();
        if cfg!(unix) {
            xtask(workspace, &format!("bench {id} --numbers 1000 --runs 1"))
                .assert()
                .success();
        }
        // Tests run a fresh binary, so a wrong solution fails them.
        replace_in(&folder.join("src/main.rs"), "either(wins", "either(!wins");
        test()
            .failure()
            .stdout(contains("every_sample_gets_its_output ... FAILED"));
    }
}

fn check_interactive(workspace: &Path) {
    xtask(workspace, "new duel --framing interactive")
        .assert()
        .success();
    cargo(workspace, "fmt --check -p duel").success();
    cargo(workspace, "test -p duel").success();
    let folder = workspace.join("problems/duel");
    let bounds = "list = { length = [1, 9], values = [0, 99] }\n# numbers";
    replace_in(&folder.join("Cargo.toml"), "# numbers", bounds);
    let stress = || {
        let mut stress = xtask(workspace, "stress duel --seed 1 --timeout 60 --");
        stress
            .arg(executable(&workspace.join("target/debug"), "duel"))
            .assert()
    };
    stress().success();
    replace_in(&folder.join("src/main.rs"), "\"second\"", "\"first\"");
    cargo(workspace, "build -p duel").success();
    stress().code(1).stdout(contains("lost game"));
}

/// Words, a tree, `std::io` with a C file, and signed numbers with a checker.
fn check_fixtures(workspace: &Path) {
    let at = |path: &str| workspace.join("problems").join(path);
    for (name, id) in [
        ("1220C", "cf1220c"),
        ("AGC014_D", "agc014_d"),
        ("HDU1847", "hdu1847"),
        ("scores", "scores"),
    ] {
        xtask(workspace, &format!("new {name}")).assert().success();
        copy_tree(&fixture("own").join(id), &at(id));
        fs::create_dir(at(id).join("tests")).unwrap();
        fs::write(
            at(id).join("tests/mine.rs"),
            "#[test]\nfn undocumented() {}\n",
        )
        .unwrap();
        cargo(workspace, &format!("test -p {id}")).success();
        xtask(workspace, &format!("bundle {id} --short --out short"))
            .assert()
            .success();
        let short = rustc(&workspace.join(format!("short/{id}.rs")), "2021");
        assert_passes_samples(&expect(Folder::open(&at(id))), &short);
        if at(id).join("generator.rs").exists() {
            let mut stress = xtask(workspace, &format!("stress {id} --seed 1 --timeout 60 --"));
            stress
                .arg(short)
                .assert()
                .success()
                .stdout(contains("inputs passed"));
        }
    }
    replace_in(&at("hdu1847/hdu1847.c"), "% 3", "% 4");
    cargo(workspace, "test -p hdu1847")
        .failure()
        .stdout(contains("hdu1847.c"));
    replace_in(
        &at("scores/src/main.rs"),
        "numbers.last()",
        "numbers.first()",
    );
    cargo(workspace, "test -p scores")
        .failure()
        .stdout(contains("a greater number is left"));
}

/// A folder in version 1 of the format, whose manifest names `problem.rs`.
fn check_released_folder(workspace: &Path) {
    let folder = workspace.join("problems/poj2484");
    fs::copy(fixture("version-1.toml"), folder.join("Cargo.toml")).unwrap();
    cargo(workspace, "test -p poj2484").success();
    xtask(workspace, "bundle poj2484").assert().success();
    let mut stress = xtask(workspace, "stress poj2484 --seed 1 --timeout 60 --");
    stress
        .arg(executable(&workspace.join("target/debug"), "poj2484"))
        .assert()
        .success()
        .stderr("");
}
