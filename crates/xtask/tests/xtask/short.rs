//! The short files that the problems keep.

use crate::*;
use predicates::str::contains;

const THE_NINE: &str =
    "cses1729 cses1730 cses1098 cses1099 cses2207 cses2208 luogu2252 luogu2197 luogu4279";

fn kept_text(folder: &Folder) -> String {
    let text = fs::read_to_string(folder.short_file());
    let text = text.unwrap_or_else(|_| panic!("run `cargo xtask bundle {} --refresh`", folder.id));
    text.replace("\r\n", "\n")
}

#[test]
fn no_short_file_is_stale() {
    let mut folders = problems();
    folders.retain(|folder| folder.short_file().exists());
    in_two_threads(&folders, |folder| {
        let fresh = stdout(&mut xtask(root(), &format!("bundle {} --short", folder.id)));
        assert!(
            kept_text(folder) == fresh,
            "{} is stale: run `cargo xtask bundle --refresh`",
            folder.short_file().display()
        );
    });
}

#[test]
fn each_is_short_and_safe_and_starts_with_its_solution() {
    for folder in catalogued() {
        let (id, text) = (&*folder.id, kept_text(&folder));
        let limit = match id {
            _ if THE_SIX.contains(&id) => 100,
            _ if THE_NINE.split(' ').any(|it| it == id) => 150,
            _ => 200,
        };
        let lines = text.lines().map(str::trim);
        let code: Vec<&str> = lines
            .filter(|it| !it.is_empty() && !it.starts_with("//"))
            .collect();
        assert!(code.len() <= limit, "{id} has {} lines of code", code.len());
        assert!(!code.iter().any(|line| line.contains("unsafe")), "{id}");
        assert!(
            text.find("fn main").unwrap() < text.find("mod judgeio").unwrap(),
            "{id}"
        );
    }
}

#[test]
fn the_theorem_and_comments_stay_as_typed() {
    let text = kept_text(&problem("hdu1846"));
    let module = fs::read_to_string(root().join("crates/gamecore/src/bash.rs")).unwrap();
    let theorem = module.lines().take_while(|line| line.starts_with("//!"));
    for line in theorem.take_while(|line| !line.contains("# Example")) {
        assert!(
            text.contains(line.trim_start_matches("//!").trim()),
            "{line}"
        );
    }
    assert!(
        text.contains("巴什博弈") && !text.contains("impl Sum") && !text.contains("Display for")
    );
}

fn compile_short_file(folder: &Folder, scratch: &TempDir, flags: &[&str]) -> PathBuf {
    let source = scratch.path().join(format!("{}.rs", folder.id));
    fs::write(&source, kept_text(folder)).unwrap();
    rustc_with(&source, "2021", flags)
}

#[test]
fn each_compiles_alone_passes_its_samples_and_refuses_bad_input() {
    let scratch = TempDir::new().unwrap();
    in_two_threads(&catalogued(), |folder| {
        let binary = compile_short_file(folder, &scratch, &[]);
        assert_passes_samples(folder, &binary);
        for bad in ["1.5", "-1", "18446744073709551616", "x"] {
            let run = Command::new(&binary).write_stdin(bad).assert();
            run.code(1).stdout("").stderr(contains(bad));
        }
    });
}

#[test]
fn a_case_cut_short_gets_no_answer() {
    let scratch = TempDir::new().unwrap();
    let binary = compile_short_file(&problem("poj2234"), &scratch, &[]);
    let run = Command::new(binary)
        .write_stdin("\u{feff}2 45 45\r\n3 3 6\x1a\r\n")
        .assert();
    run.code(1)
        .stdout("No\n")
        .stderr(contains("found the end of the input"));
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
