//! The output that the docs show is the output that there is.

use crate::*;
use std::fs;

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(path))
        .unwrap()
        .replace("\r\n", "\n")
}

/// The output of a pipeline of `cat FILE`, `echo LINE` and `gamelab ...`.
fn output_of(pipeline: &str) -> String {
    let stage = |input: String, command: &str| match command.split_once(' ') {
        Some(("cat", path)) => read(path),
        Some(("echo", line)) => format!("{line}\n"),
        Some(("gamelab", arguments)) => stdout(gamelab(arguments).write_stdin(input)),
        _ => panic!("a console block cannot run `{command}`"),
    };
    pipeline.split(" | ").fold(String::new(), stage)
}

#[test]
fn the_tutorials_program_runs() {
    let program = include_str!("own_game.rs")
        .replace("\r\n", "\n")
        .replace("pub fn", "fn");
    assert!(read("docs/tutorial.md").contains(&format!("```rust\n{program}```")));
    own_game::main();
}

#[test]
fn every_console_block_is_true() {
    let pages = fs::read_dir(root().join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let pages = pages.filter(|path| path.extension().is_some_and(|end| end == "md"));
    let mut checked = 0;
    for text in pages.chain([root().join("README.md")]).map(read) {
        for block in text.split("```console").skip(1) {
            for example in block.split_once("\n```").unwrap().0.split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap();
                assert_eq!(output_of(command).trim_matches('\n'), shown, "{command}");
                checked += 1;
            }
        }
    }
    assert!(checked >= 10);
}

#[test]
fn the_readmes_picture_is_current() {
    let folder = tempfile::tempdir().unwrap();
    gamelab("table wythoff --to 100 --svg out")
        .current_dir(&folder)
        .assert()
        .success();
    assert!(read(folder.path().join("out")) == read("docs/wythoff.svg"));
}
