use crate::*;
use predicates::prelude::*;
use predicates::str::contains;

fn check_bundle(folder: &Folder, edition: &str) {
    // Outside the workspace, where nothing else can be found.
    let (id, bundles) = (&folder.id, TempDir::new().unwrap());
    let mut bundle = xtask(root(), &format!("bundle {id} --out"));
    bundle.arg(bundles.path()).assert().success().stdout("");
    let source = bundles.path().join(format!("{id}.rs"));
    let text = fs::read_to_string(&source).unwrap();
    assert!(text.is_ascii() && text.starts_with(&format!("// {id}: ")));
    if THE_SIX.contains(&&**id) {
        let solution = fs::read_to_string(folder.path.join("src/main.rs")).unwrap();
        let (_, library) = text.split_once(&solution.replace("\r\n", "\n")).unwrap();
        assert!(["///", "#[test]", "cfg(test)"]
            .iter()
            .all(|it| !library.contains(it)));
    }
    let binary = rustc_with(&source, edition, &[]);
    assert_passes_samples(folder, &binary);
    let bad_input = Command::new(&binary).write_stdin("\r\n1.5").assert();
    bad_input
        .code(1)
        .stderr(contains("line 2").and(contains("\"1.5\"")));
}

#[test]
fn a_bundle_compiles_alone_and_passes_its_samples() {
    check_bundle(&problem("poj1067"), "2021");
}

#[test]
#[ignore = "slow"]
fn every_bundle_passes_in_edition_2018() {
    in_two_threads(&catalogued(), |folder| check_bundle(folder, "2018"));
}

#[test]
#[ignore = "slow"]
fn every_bundle_passes_in_edition_2021() {
    in_two_threads(&catalogued(), |folder| check_bundle(folder, "2021"));
}

#[test]
#[ignore = "slow"]
fn every_bundle_passes_in_edition_2024() {
    in_two_threads(&catalogued(), |folder| check_bundle(folder, "2024"));
}

#[test]
#[ignore = "slow"]
fn a_bundle_is_the_same_every_time() {
    let folder = TempDir::new().unwrap();
    xtask(root(), "bundle cses2207 --out")
        .arg(folder.path())
        .assert()
        .success();
    let written = fs::read_to_string(folder.path().join("cses2207.rs")).unwrap();
    let printed = stdout(&mut xtask(root(), "bundle cses2207"));
    assert_eq!(judgekit::Comment::Rust.marked(&printed), written);
}

#[test]
fn only_what_a_problem_reaches_is_kept() {
    for (id, unreached) in [
        (
            "poj2484",
            "wythoff mirror Ring winning_moves counted Numbers",
        ),
        (
            "poj2234",
            "solver HashMap misere until_zero winning_moves apply",
        ),
        ("hdu1846", "GENERATOR Sum"),
        ("poj1067", "losing_pair divide_by_phi nim"),
    ] {
        let text = stdout(&mut xtask(root(), &format!("bundle {id}")));
        for word in unreached.split(' ') {
            assert!(!text.contains(word), "{id} has {word}");
        }
    }
}

#[test]
fn a_judge_without_rust_gets_a_pointer_to_the_c_file() {
    let note = "note: POJ takes no Rust: submit problems/poj1067/poj1067.c\n";
    xtask(root(), "bundle poj1067")
        .assert()
        .success()
        .stderr(note);
    xtask(root(), "bundle cses1730")
        .assert()
        .success()
        .stderr("");
}

#[test]
fn an_unknown_id_lists_the_known_ones() {
    let run = xtask(root(), "bundle poj1").assert().code(2).stdout("");
    run.stderr(contains("hdu1846, hdu2509").and(contains("poj2975")));
}

#[test]
fn what_no_judge_could_take_is_refused_with_its_cause() {
    let (manifest, main) = (
        "problems/poj2484/Cargo.toml",
        "problems/poj2484/src/main.rs",
    );
    for (file, from, to, cause) in [
        (
            "Cargo.toml",
            "\"POJ\"",
            "\"POJ\"\nsource-limit = 999",
            "source limit of 999",
        ),
        (
            manifest,
            "[dependencies]",
            "[dependencies]\nitertools = \"0\"",
            "depends on itertools",
        ),
        (
            manifest,
            "[dependencies]",
            "[features]\nx = []\n[dependencies]",
            "cargo features",
        ),
        (
            manifest,
            "judge = \"poj\"",
            "judge = \"pku\"",
            "\"pku\" is not one of",
        ),
        (main, "\"Bob\"", "include_str!(\"a\")", "include_str!"),
        (
            main,
            "fn main",
            "fn 硬币() {}\nfn main",
            "硬币 is not ASCII",
        ),
        (main, "fn main", "mod missing;\nfn main", "missing.rs"),
        (main, "\"Bob\"", "BOB", "does not compile"),
        (main, "fn main", "fn fn main", "main.rs:7"),
    ] {
        let workspace = scratch_workspace();
        replace_in(&workspace.path().join(file), from, to);
        xtask(workspace.path(), "bundle poj2484")
            .assert()
            .code(2)
            .stdout("")
            .stderr(contains(cause));
    }
}
