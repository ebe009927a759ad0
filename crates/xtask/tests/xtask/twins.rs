//! The C solutions against the Rust ones.

use crate::*;

#[test]
fn every_twin_agrees_with_its_binary_on_thousands_of_cases() {
    let Some(compiler) = testkit::c_compiler("the test of the C twins") else {
        return;
    };
    let scratch = TempDir::new().unwrap();
    let strict: Vec<&str> = "-std=c89 -O2 -pedantic -Wall -Wextra -Werror -Wno-long-long"
        .split(' ')
        .collect();
    // JUDGE_CC may name a C++ compiler, and then gives the standard itself.
    let flags = &strict[usize::from(std::env::var_os("JUDGE_CC").is_some())..];
    for id in THE_SIX {
        let twin = expect(compiler.compile(flags, &problem(id).c_file().unwrap(), scratch.path()));
        let report =
            stdout(xtask(root(), &format!("stress {id} --seed 1 --timeout 60 --")).arg(twin));
        let cases: u32 = report.split(' ').next().unwrap().parse().unwrap();
        assert!(cases >= 3000, "{id}: {report}");
    }
}

#[test]
fn twins_use_nothing_that_the_judges_compilers_lack() {
    for id in THE_SIX {
        let text = fs::read_to_string(root().join(format!("problems/{id}/{id}.c"))).unwrap();
        assert!(text.is_ascii());
        assert!(text
            .lines()
            .filter(|line| line.starts_with("#include"))
            .eq(["#include <stdio.h>"]));
        for banned in ["__int128", "%ll", "%I64", "float", "double", "//"] {
            assert!(!text.contains(banned), "{id}.c has {banned}");
        }
    }
}
