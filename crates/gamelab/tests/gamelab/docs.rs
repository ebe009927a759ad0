//! The output that the docs show is the output that there is.

use crate::*;
use std::fs;

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(path))
        .unwrap()
        .replace("\r\n", "\n")
}

/// The output of `cat FILE`, `gamelab ...` or `echo LINE | gamelab ...`.
fn output_of(command: &str) -> String {
    if let Some(path) = command.strip_prefix("cat ") {
        return read(path);
    }
    let (input, arguments) = command.split_once("gamelab ").unwrap();
    let input = input.trim_start_matches("echo ").trim_end_matches(" | ");
    stdout(gamelab(arguments).write_stdin(input))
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
