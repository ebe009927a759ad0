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

#[test]
fn a_few_short_files_are_fresh_and_work() {
    // Between them, these have two framings and most of the stand-in.
    let a_few = ["hdu2509", "poj3922"].map(problem);
    assert_fresh(&a_few);
    assert_work(&a_few);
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

const LIBRARY: &str = r#"//! A library.
//!
//! Its front page.
pub mod normal {
    //! The last move wins: see [`wins`].
    //!
    //! # Example
    //! Skipped.

    /// Whether one pile wins.
    ///
    /// ```
    /// skipped();
    /// ```
    #[inline]
    pub fn wins(pile: u64) -> bool { pile > 0 }
}
pub mod misere {
    pub fn wins(pile: u64) -> bool { pile != 1 }
    pub const TEXT: &str = "
///
#[inline]
";
}
"#;

/// The file of a solution that asserts `check`, over that library.
fn bundle_over_library(check: &str, flag: &str) -> String {
    let main = format!("fn main() {{ assert!({{ {check} }}); }}\n// The end.\n\n");
    let workspace = bare_workspace("[dependencies]\ntheory.path = '../../theory'", &main);
    write_in(
        &workspace,
        "theory/Cargo.toml",
        "package = { name = 'theory', edition = '2021' }",
    );
    write_in(&workspace, "theory/src/lib.rs", LIBRARY);
    let text = stdout(&mut xtask(workspace.path(), &format!("bundle mine{flag}")));
    write_in(&workspace, "file.rs", &text);
    Command::new(rustc(&workspace.path().join("file.rs"), "2021"))
        .assert()
        .success();
    text
}

#[test]
fn a_solution_keeps_its_meaning_where_its_names_meet_the_librarys() {
    let shadowed = "let wins = |_: u64| true; wins(0) != theory::normal::wins(0)";
    let twice = "theory::normal::wins(1) && !theory::misere::wins(1)";
    let apart = "theory::normal::wins(1) && theory::misere::TEXT.len() == 15";
    for (check, is_nested) in [(shadowed, true), (twice, true), (apart, false)] {
        let text = bundle_over_library(check, " --short");
        assert_eq!(text.contains("mod theory"), is_nested, "{text}");
        assert!(
            text.contains("see `wins`.\n") && text.contains("pile wins.\n"),
            "{text}"
        );
        for noise in ["allow(", "kipped", "front page"] {
            assert!(!text.contains(noise), "{text}");
        }
    }
}

#[test]
fn a_library_that_is_not_used_is_left_out() {
    for flag in ["", " --short"] {
        let text = bundle_over_library("true", flag);
        assert!(!text.contains("mod "), "{text}");
    }
}

#[test]
fn a_game_with_its_traits_makes_a_short_file_too() {
    let workspace = scratch_workspace();
    let main =
        "fn main() { assert!(gamecore::bash::Bash::new(3).outcome(5) == gamecore::Outcome::N); }";
    write_in(&workspace, "problems/poj2484/src/main.rs", main);
    let text = stdout(&mut xtask(workspace.path(), "bundle poj2484 --short"));
    assert!(
        ["mod ", "allow(", "[`"].iter().all(|it| !text.contains(it)),
        "{text}"
    );
    write_in(&workspace, "short.rs", &text);
    Command::new(rustc(&workspace.path().join("short.rs"), "2021"))
        .assert()
        .success();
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

/// The problem `mine` with its short file, and `other` without.
fn with_a_short_file() -> TempDir {
    let workspace = bare_workspace("", "fn main() {}\n");
    add_problem(&workspace, "other", "", "fn main() {}\n");
    xtask(workspace.path(), "bundle mine --refresh")
        .assert()
        .success();
    workspace
}

#[test]
fn refresh_rewrites_the_files_that_exist_and_no_others() {
    let workspace = with_a_short_file();
    let at = |path: &str| workspace.path().join("problems").join(path);
    replace_in(&at("mine/src/main.rs"), "fn main", "// 硬币\nfn main");
    xtask(workspace.path(), "bundle --refresh")
        .assert()
        .success();
    let text = fs::read_to_string(at("mine/mine.rs")).unwrap();
    assert!(text.contains("// 硬币\n") && !at("other/other.rs").exists());
}

#[test]
fn a_file_of_the_users_stops_the_command_and_nothing_changes() {
    let workspace = with_a_short_file();
    let at = |path: &str| workspace.path().join(path);
    copy_tree(&at("problems/mine/mine.rs"), &at("notes/mine.rs"));
    for (file, command) in [
        ("notes/mine.rs", "bundle --all --short --out notes"),
        ("problems/mine/mine.rs", "bundle --refresh"),
    ] {
        replace_in(&at(file), "fn main", "// Mine.\nfn main");
        let before = fs::read(at(file)).unwrap();
        let run = xtask(workspace.path(), command).assert();
        run.code(2).stderr(contains("mine.rs"));
        assert_eq!(fs::read(at(file)).unwrap(), before);
    }
    assert!(!at("notes/other.rs").exists());
}
