//! The tools, run as a user runs them.

mod bench;
mod bundle;
mod bundle_syntax;
mod catalogue;
mod new;
mod stress;
mod twins;

use assert_cmd::Command;
use std::ffi::OsString;
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use testkit::{root, stdout};

const THE_SIX: [&str; 6] = [
    "hdu1846", "poj1067", "poj2234", "hdu2509", "poj2975", "poj2484",
];

fn fixture(name: &str) -> PathBuf {
    root().join("crates/xtask/tests/fixtures").join(name)
}

/// The id and folder of every problem.
fn problems() -> Vec<(String, PathBuf)> {
    let folders = fs::read_dir(root().join("problems"))
        .unwrap()
        .map(|entry| entry.unwrap());
    let problems = folders.map(|entry| (entry.file_name().into_string().unwrap(), entry.path()));
    problems.filter(|(_, folder)| folder.is_dir()).collect()
}

fn xtask(workspace: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.current_dir(workspace).args(arguments.split(' '));
    command
}

fn executable(folder: &Path, name: &str) -> PathBuf {
    folder
        .join(name)
        .with_extension(std::env::consts::EXE_EXTENSION)
}

/// Compiles a bundle alone, as a judge does. `.ci/run` names an old compiler in `JUDGE_RUSTC`.
fn rustc(source: &Path, edition: &str) -> PathBuf {
    let binary = executable(
        source.parent().unwrap(),
        source.file_stem().unwrap().to_str().unwrap(),
    );
    Command::new(std::env::var_os("JUDGE_RUSTC").unwrap_or("rustc".into()))
        .current_dir(source.parent().unwrap())
        .args(["-O", "-D", "warnings", "--edition", edition])
        .arg(source)
        .assert()
        .success();
    binary
}

/// The C compiler and its flags, from `JUDGE_CC` or else as C89. Without one, tests that need it
/// say so and pass, except in CI.
fn c_compiler(test: &str) -> Option<Vec<String>> {
    let named = std::env::var("JUDGE_CC");
    let words: Vec<String> = match &named {
        Ok(command) => command.split_whitespace().map(String::from).collect(),
        Err(_) => {
            let exists = |name: &&str| Command::new(name).arg("--version").ok().is_ok();
            let found = ["cc", "gcc", "clang"].into_iter().find(exists);
            found
                .into_iter()
                .flat_map(|name| [name, "-std=c89"])
                .map(String::from)
                .collect()
        }
    };
    if words.is_empty() {
        assert!(
            std::env::var_os("CI").is_none(),
            "{test} needs a C compiler"
        );
        // Not `eprintln!`, which the test harness would hide.
        let notice = format!("SKIPPED: {test} needs a C compiler (cc, gcc or clang)\n");
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    }
    Some(words)
}

fn compile_c(compiler: &[String], source: &Path, folder: &Path) -> PathBuf {
    let binary = executable(folder, source.file_stem().unwrap().to_str().unwrap());
    let strict = [
        "-O2",
        "-pedantic",
        "-Wall",
        "-Wextra",
        "-Werror",
        "-Wno-long-long",
    ];
    let output: [OsString; 3] = [source.into(), "-o".into(), binary.clone().into()];
    Command::new(&compiler[0])
        .args(&compiler[1..])
        .args(strict)
        .args(output)
        .assert()
        .success();
    binary
}

fn copy_tree(from: &Path, to: &Path) {
    if from.is_dir() {
        for entry in fs::read_dir(from).unwrap().map(|entry| entry.unwrap()) {
            copy_tree(&entry.path(), &to.join(entry.file_name()));
        }
    } else {
        fs::create_dir_all(to.parent().unwrap()).unwrap();
        fs::copy(from, to).unwrap();
    }
}

/// A copy of the judge side with one problem, for tests that change a workspace.
fn scratch_workspace() -> TempDir {
    let folder = TempDir::new().unwrap();
    let parts = "Cargo.toml Cargo.lock tests crates/gamecore crates/judgeio crates/testkit problems/poj2484";
    for part in parts.split(' ') {
        copy_tree(&root().join(part), &folder.path().join(part));
    }
    folder
}

fn replace_in(path: &Path, from: &str, to: &str) {
    let text = fs::read_to_string(path).unwrap();
    assert!(text.contains(from), "{from}");
    fs::write(path, text.replacen(from, to, 1)).unwrap();
}
