//! The short files that the problems keep.

use crate::*;
use judgekit::Comment;
use predicates::str::contains;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

fn kept_text(folder: &Folder) -> String {
    let text = fs::read_to_string(folder.short_file());
    let text = text.unwrap_or_else(|_| panic!("run `cargo xtask bundle {} --refresh`", folder.id));
    text.replace("\r\n", "\n")
}

/// Between them, these have three framings and most of the stand-in.
fn a_few() -> [Folder; 4] {
    ["hdu1846", "hdu2509", "poj2975", "poj3922"].map(problem)
}

#[test]
fn a_few_short_files_are_fresh_and_work() {
    assert_fresh(&a_few());
    assert_work(&a_few());
}

#[test]
#[ignore = "slow"]
fn no_short_file_is_stale() {
    let mut folders = problems();
    folders.retain(|folder| folder.short_file().exists());
    assert!(folders.len() >= THE_SIX.len());
    assert_fresh(&folders);
}

fn assert_fresh(folders: &[Folder]) {
    in_two_threads(folders, |folder| {
        let fresh = stdout(&mut xtask(root(), &format!("bundle {} --short", folder.id)));
        assert!(
            kept_text(folder) == Comment::Rust.marked(&fresh),
            "{} is stale: run `cargo xtask bundle --refresh`",
            folder.short_file().display()
        );
    });
}

#[test]
fn each_is_short_and_has_its_theorem_first_and_its_input_last() {
    for folder in catalogued() {
        let (id, text) = (&*folder.id, kept_text(&folder));
        let limit = match id {
            "hdu1846" => 60,
            _ if THE_SIX.contains(&id) => 75,
            _ => 170,
        };
        let lines = text.lines().map(str::trim);
        let code = lines.filter(|it| !it.is_empty() && !it.starts_with("//"));
        assert!(
            code.clone().count() <= limit,
            "{id} has {} lines of code",
            code.count()
        );
        for noise in ["unsafe", "allow(", "[`", "gamecore", "#[inline"] {
            assert!(!text.contains(noise), "{id} has {noise}");
        }
        let places = [" Theorem", "\nuse ", "\nfn main", "\nmod judgeio"];
        assert!(places.map(|it| text.find(it).unwrap()).is_sorted(), "{id}");
    }
}

#[test]
fn the_theorem_and_its_proof_stay_as_typed() {
    let text = kept_text(&problem("hdu1846"));
    let module = fs::read_to_string(root().join("crates/gamecore/src/bash.rs")).unwrap();
    let theorem = module.split_once("# Example").unwrap().0;
    for line in theorem.lines() {
        assert!(
            text.contains(line.trim_start_matches(['/', '!', '#', ' '])),
            "{line}"
        );
    }
    assert!(text.contains("巴什博弈") && !text.contains("Nimber"));
}

#[test]
fn a_solution_keeps_its_meaning_where_its_names_meet_the_librarys() {
    let workspace = scratch_workspace();
    let shadowed = "let wins = |_: u64, _: u64| true; wins(4, 3) != gamecore::bash::wins(4, 3)";
    let twice = "gamecore::nim::wins([1]) && !gamecore::misere_nim::wins([1])";
    let released = "gamecore::bash::Bash::new(3).outcome(5) == gamecore::Outcome::N";
    for (check, is_nested) in [(shadowed, true), (twice, true), (released, false)] {
        let main = format!("fn main() {{ assert!({{ {check} }}); }}\n");
        fs::write(workspace.path().join("problems/poj2484/src/main.rs"), main).unwrap();
        let text = stdout(&mut xtask(workspace.path(), "bundle poj2484 --short"));
        assert_eq!(text.contains("mod gamecore"), is_nested, "{text}");
        assert!(!text.contains("allow(") && !text.contains("[`"), "{text}");
        fs::write(workspace.path().join("short.rs"), text).unwrap();
        let binary = rustc_with(&workspace.path().join("short.rs"), "2021", &[]);
        Command::new(binary).assert().success();
    }
}

fn compile_short_file(folder: &Folder, scratch: &TempDir, flags: &[&str]) -> PathBuf {
    let source = scratch.path().join(format!("{}.rs", folder.id));
    fs::write(&source, kept_text(folder)).unwrap();
    rustc_with(&source, "2021", flags)
}

#[test]
#[ignore = "slow"]
fn each_compiles_alone_passes_its_samples_and_refuses_bad_input() {
    assert_work(&catalogued());
}

fn assert_work(folders: &[Folder]) {
    let scratch = TempDir::new().unwrap();
    in_two_threads(folders, |folder| {
        let binary = compile_short_file(folder, &scratch, &[]);
        assert_passes_samples(folder, &binary);
        let huge = format!("{0} {0} {0} x", u64::MAX);
        let run = Command::new(&binary).write_stdin(huge).output().unwrap();
        assert!(matches!(run.status.code(), Some(0 | 1)), "{}", folder.id);
        for bad in ["1.5", "-1", "18446744073709551616", "x"] {
            let run = Command::new(&binary).write_stdin(bad).assert();
            run.code(1).stdout("").stderr(contains(bad));
        }
    });
}

#[test]
fn it_answers_before_it_waits_and_reads_untidy_and_long_input() {
    let scratch = TempDir::new().unwrap();
    let binary = compile_short_file(&problem("poj2234"), &scratch, &[]);
    let untidy = "\u{feff}2\u{a0}45\u{3000}45\r\n3 3 6\x1a\r\n";
    let run = Command::new(&binary).write_stdin(untidy).assert();
    run.code(1)
        .stdout("No\n")
        .stderr(contains("missing a pile"));
    // Words and wide blanks straddle the ends of blocks.
    let long = "2 1234567\u{3000}1234567 1 890 ".repeat(5000);
    let run = Command::new(&binary).write_stdin(long).assert();
    run.success().stdout("No\nYes\n".repeat(5000));

    let mut command = std::process::Command::new(binary);
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (sender, answers) = std::sync::mpsc::channel();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    std::thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
    for (typed, answer) in [("1 5\n", "Yes"), ("2 7 7\n2 1", "No"), ("2 13\n", "Yes")] {
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(typed.as_bytes())
            .unwrap();
        assert_eq!(
            answers.recv_timeout(Duration::from_secs(60)).unwrap(),
            answer
        );
    }
    assert!(child.wait().unwrap().success());
}

#[test]
#[ignore = "slow"]
fn each_agrees_with_the_workspace_binary_on_generated_cases() {
    let scratch = TempDir::new().unwrap();
    in_two_threads(&catalogued(), |folder| {
        let mut stress = xtask(
            root(),
            &format!("stress {} --seed 1 --timeout 60 --", folder.id),
        );
        stress.arg(compile_short_file(folder, &scratch, &["-O"]));
        stress.assert().success().stderr("");
    });
}

#[test]
fn refresh_rewrites_the_files_that_exist_and_no_others() {
    let workspace = scratch_workspace();
    let at = |path: &str| workspace.path().join("problems").join(path);
    xtask(workspace.path(), "new cses9999").assert().success();
    replace_in(&at("poj2484/src/main.rs"), "fn main", "// 硬币\nfn main");
    xtask(workspace.path(), "bundle --refresh")
        .assert()
        .success();
    assert!(fs::read_to_string(at("poj2484/poj2484.rs"))
        .unwrap()
        .contains("// 硬币\n"));
    assert!(!at("cses9999/cses9999.rs").exists());
}

#[test]
fn a_file_of_the_users_stops_the_command_and_nothing_changes() {
    let workspace = scratch_workspace();
    let at = |path: &str| workspace.path().join(path);
    xtask(workspace.path(), "new cses9999").assert().success();
    let write = || xtask(workspace.path(), "bundle poj2484 --short --out notes").assert();
    write().success();
    replace_in(&at("problems/poj2484/src/main.rs"), "Alice\"", "Ann\"");
    write().success();
    for (file, command) in [
        ("notes/poj2484.rs", "bundle --all --short --out notes"),
        ("problems/poj2484/poj2484.rs", "bundle --refresh"),
    ] {
        replace_in(&at(file), "fn main", "// Mine.\nfn main");
        let before = fs::read(at(file)).unwrap();
        let run = xtask(workspace.path(), command).assert();
        run.code(2).stderr(contains("poj2484.rs"));
        assert_eq!(fs::read(at(file)).unwrap(), before);
    }
    assert!(!at("notes/cses9999.rs").exists());
}

#[test]
fn a_library_that_is_not_used_is_left_out() {
    let workspace = scratch_workspace();
    let answer = "judgeio::single(\"\", |input| input.number(\"n\").map(judgeio::Answer::number));";
    for (body, libraries) in [("", 0), (answer, 1)] {
        let main = format!("fn main() {{ {body} }}\n// The end.\n\n");
        fs::write(workspace.path().join("problems/poj2484/src/main.rs"), main).unwrap();
        for command in ["bundle poj2484", "bundle poj2484 --short"] {
            let text = stdout(&mut xtask(workspace.path(), command));
            assert_eq!(
                text.lines().filter(|it| it.starts_with("mod ")).count(),
                libraries,
                "{text}"
            );
        }
    }
}
