//! `bundle` refuses what the judge's compiler would.

use crate::*;
use assert_cmd::assert::Assert;
use predicates::prelude::*;
use predicates::str::contains;

fn with_solution(judge: &str, body: &str) -> TempDir {
    bare_workspace(
        &format!("judge = '{judge}'"),
        &format!("fn main() {{ {body} }}\n"),
    )
}

fn bundle_for(judge: &str, body: &str) -> Assert {
    xtask(with_solution(judge, body).path(), "bundle mine").assert()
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
    let newer = [
        (ISQRT, "isqrt"),
        (r#"println!("{}", const { 1 + 1 });"#, "1.79"),
        ("let _ = size_of::<u8>();", "1.80"),
        ("const fn _clear(it: &mut u8) { *it = 0 }", "1.83"),
    ];
    for (body, cause) in newer {
        let refusal = contains("CSES has Rust 1.75").and(contains(cause));
        bundle_for("cses", body).code(2).stdout("").stderr(refusal);
    }
    let all = newer.map(|(body, _)| body).concat();
    bundle_for("luogu", &all).success().stderr("");
    bundle_for("cses", "use std::mem::size_of; let _ = size_of::<u8>();").success();
}

#[cfg(unix)]
#[test]
fn a_check_that_cannot_run_is_named() {
    let workspace = with_solution("cses", ISQRT);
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
    let workspace = with_solution("luogu", GEN);
    add_problem(&workspace, "right", "", "fn main() {}");
    add_problem(&workspace, "second", "judge = 'pku'", "fn main() {}");
    let run = xtask(workspace.path(), "bundle --all --out out").assert();
    run.code(2)
        .stderr(contains("no file was written for mine, second"));
    assert_eq!(
        fs::read_dir(workspace.path().join("out")).unwrap().count(),
        1
    );
    assert!(workspace.path().join("out/right.rs").exists());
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
    let workspace = with_solution("cses", "");
    let problems = workspace.path().join("problems");
    for stray in [".vscode", "hdu1847/samples"] {
        fs::create_dir_all(problems.join(stray)).unwrap();
    }
    let facts = "input.numbers = 5\ntitel = ''\njudge";
    replace_in(&problems.join("mine/Cargo.toml"), "judge", facts);
    let run = xtask(workspace.path(), "bundle mine").assert();
    run.success().stderr(contains("`titel`"));
    xtask(workspace.path(), "new hdu1847").assert().success();
}
