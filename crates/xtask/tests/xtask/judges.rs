//! `bundle` refuses what the judge's compiler would.

use crate::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

/// A workspace with the problem `id`, whose manifest names only its judge.
fn with_solution(id: &str, judge: &str, body: &str) -> TempDir {
    let workspace = scratch_workspace();
    add_solution(&workspace, id, judge, body);
    workspace
}

fn add_solution(workspace: &TempDir, id: &str, judge: &str, body: &str) {
    let folder = workspace.path().join("problems").join(id);
    fs::create_dir_all(folder.join("src")).unwrap();
    let manifest = format!(
        "[package]\nname = {id:?}\nedition = \"2021\"\nmetadata.problem.judge = {judge:?}\n"
    );
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    fs::write(
        folder.join("src/main.rs"),
        format!("fn main() {{ {body} }}\n"),
    )
    .unwrap();
}

fn bundle_for(judge: &str, body: &str) -> Assert {
    xtask(with_solution("mine", judge, body).path(), "bundle mine").assert()
}

const GEN: &str = r#"let gen = 1; println!("{gen}");"#;
const ISQRT: &str = r#"println!("{}", 17u64.isqrt());"#;

#[test]
fn a_keyword_of_the_judges_edition_is_refused() {
    bundle_for("luogu", GEN)
        .code(2)
        .stdout("")
        .stderr(contains("Luogu's edition 2024"));
    bundle_for("cses", GEN).success().stderr("");
}

#[test]
fn what_is_newer_than_the_judges_rust_is_refused() {
    for (body, cause) in [
        (ISQRT, "isqrt"),
        (r#"println!("{}", const { 1 + 1 });"#, "1.79"),
        ("let _ = size_of::<u8>();", "1.80"),
        ("const fn _clear(it: &mut u8) { *it = 0 }", "1.83"),
    ] {
        let refusal = contains("CSES has Rust 1.75").and(contains(cause));
        bundle_for("cses", body).code(2).stdout("").stderr(refusal);
        bundle_for("luogu", body).success().stderr("");
    }
    bundle_for("cses", "use std::mem::size_of; let _ = size_of::<u8>();").success();
}

#[cfg(unix)]
#[test]
fn a_check_that_cannot_run_is_named() {
    let workspace = with_solution("mine", "cses", ISQRT);
    let tools = TempDir::new().unwrap();
    std::os::unix::fs::symlink("/usr/bin/false", tools.path().join("clippy-driver")).unwrap();
    let path = format!(
        "{}:{}",
        tools.path().display(),
        std::env::var("PATH").unwrap()
    );
    let run = xtask(workspace.path(), "bundle mine")
        .env("PATH", path)
        .assert();
    run.success()
        .stderr(contains("not checked").and(contains("clippy")));
}

#[test]
fn bundle_all_writes_what_it_can_and_names_the_rest() {
    let workspace = with_solution("first", "luogu", GEN);
    add_solution(&workspace, "second", "pku", "");
    let run = xtask(workspace.path(), "bundle --all --out out").assert();
    run.code(2)
        .stderr(contains("no file was written for first, second"));
    assert_eq!(
        fs::read_dir(workspace.path().join("out")).unwrap().count(),
        1
    );
    assert!(workspace.path().join("out/poj2484.rs").exists());
}

#[test]
fn a_solution_may_export_a_macro() {
    let body = "} #[macro_export] macro_rules! seven { () => { 7 }; } fn _f() -> u8 { seven!()";
    bundle_for("cses", body)
        .success()
        .stdout(contains("#[macro_export]"));
}

#[test]
fn stray_folders_and_unused_facts_stop_nothing() {
    let workspace = with_solution("mine", "cses", "");
    let problems = workspace.path().join("problems");
    for stray in [".vscode", "hdu1847/samples"] {
        fs::create_dir_all(problems.join(stray)).unwrap();
    }
    let facts = "metadata.problem.input.numbers = 5\nmetadata.problem.titel = \"\"\nedition";
    replace_in(&problems.join("mine/Cargo.toml"), "edition", facts);
    let run = xtask(workspace.path(), "bundle mine").assert();
    run.success().stderr(contains("`titel`"));
    xtask(workspace.path(), "new hdu1847").assert().success();
}
