//! The C solutions against the Rust ones.

use crate::*;

/// The listed problems whose judges take no Rust. Each must have a C file.
fn twins() -> Vec<(Folder, PathBuf)> {
    let needs_c = |it: &Folder| matches!(expect(it.judge()).as_deref(), Some("poj" | "hdu"));
    let folders = catalogued()
        .into_iter()
        .filter(|it| needs_c(it) || it.c_file().is_some());
    let with_file = |it: Folder| {
        let file = it
            .c_file()
            .unwrap_or_else(|| panic!("{} has no C file", it.id));
        (it, file)
    };
    let twins: Vec<_> = folders.map(with_file).collect();
    assert!(twins.len() >= THE_SIX.len());
    twins
}

#[test]
#[ignore = "slow, and needs a C compiler"]
fn every_twin_agrees_with_its_binary() {
    let compiler = expect(judgekit::CCompiler::require());
    let scratch = TempDir::new().unwrap();
    let strict: Vec<&str> = "-std=c89 -O2 -pedantic -Wall -Wextra -Werror -Wno-long-long"
        .split(' ')
        .collect();
    // JUDGE_CC may name a C++ compiler, and then gives the standard itself.
    let flags = &strict[usize::from(std::env::var_os("JUDGE_CC").is_some())..];
    for (Folder { id, .. }, source) in twins() {
        let twin = expect(compiler.compile(flags, &source, scratch.path()));
        let report =
            stdout(xtask(root(), &format!("stress {id} --seed 1 --timeout 60 --")).arg(twin));
        let count: u32 = report.split(' ').next().unwrap().parse().unwrap();
        let least = if report.contains("inputs") { 150 } else { 1000 };
        assert!(count >= least, "{id}: {report}");
    }
}

#[test]
fn twins_use_nothing_that_the_judges_compilers_lack() {
    for (Folder { id, .. }, source) in twins() {
        let text = fs::read_to_string(source).unwrap();
        assert!(text.is_ascii());
        let mut headers = text
            .lines()
            .filter_map(|line| line.strip_prefix("#include "));
        assert!(
            headers.all(|it| ["<stdio.h>", "<stdlib.h>", "<string.h>"].contains(&it)),
            "{id}.c"
        );
        for banned in ["__int128", "%ll", "%I64", "float", "double", "//"] {
            assert!(!text.contains(banned), "{id}.c has {banned}");
        }
    }
}
