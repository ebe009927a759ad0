//! What is not turned into C, and what is said of it.

use crate::*;
use predicates::str::contains;

fn assert_refuses(command: &mut Command, cause: &str) {
    command.assert().code(2).stdout("").stderr(contains(cause));
}

#[test]
fn what_needs_a_system_is_refused_by_name() {
    let own = Own::new("", "");
    // Without libraries, which take most of a bundle's time.
    own.write(
        "problems/own/Cargo.toml",
        "package = { name = 'own', edition = '2021' }",
    );
    for (code, name) in [
        ("std::io::stdin();", "std::io::stdin cannot"),
        ("use std::{fmt::Write, io::{self, Read}};", "std::io cannot"),
        ("use ::std::*; io::stdin();", "std::*"),
        ("use std as system;", "another name for `std`"),
        ("use std::{self as system};", "another name for `std`"),
        ("println!(\"1\");", "println!"),
        ("vec![std::time::Instant::now()];", "std::time::Instant"),
        ("std::thread::spawn(|| 1);", "std::thread::spawn"),
        ("use std::process::{exit, ExitCode};", "std::process::exit"),
        ("use std::process;", "std::process cannot"),
    ] {
        own.write(
            "problems/own/src/main.rs",
            format!("fn main() {{ {code} }}"),
        );
        assert_refuses(&mut own.bundle_c(), name);
    }
}

#[test]
#[cfg(unix)]
fn a_missing_target_is_named_with_its_cure() {
    // Like a rustc without the target, `echo` names no folder that exists.
    let mut command = xtask(root(), "bundle hdu1846 --c");
    let cure = "rustup target add wasm32-unknown-unknown";
    assert_refuses(command.env("WASM_RUSTC", "echo"), cure);
    let mut bench = xtask(root(), "bench generated-c");
    let run = bench.env("WASM_RUSTC", "echo").assert().success();
    run.stderr(contains("left out")).stderr(contains(cure));
}

#[test]
#[ignore = "needs the wasm32 target"]
fn what_has_no_translation_is_refused_by_name() {
    let simd = "use std::arch::wasm32::*;
        #[target_feature(enable = \"simd128\")]
        fn lane(n: u64) -> u64 { u64x2_extract_lane::<1>(std::hint::black_box(u64x2_splat(n))) }
        lane(n)";
    for (answer, name) in [
        ("std::arch::wasm32::memory_size(0) as u64", "MemorySize"),
        (simd, "SIMD"),
        (
            "extern \"C\" { fn rand() -> u64; } unsafe { rand() }",
            "rand",
        ),
        ("n % 5_000_000_000usize as u64", "usize has 32 bits"),
    ] {
        assert_refuses(&mut Own::answering(answer).bundle_c(), name);
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_file_past_the_source_limit_is_refused() {
    let own = Own::answering(
        "static LONG: [u8; 70_000] = [7; 70_000]; std::hint::black_box(&LONG)[9].into()",
    );
    assert_refuses(&mut own.bundle_c(), "source limit of 65536");
}

#[test]
#[ignore = "needs the wasm32 target"]
fn the_samples_are_run_or_it_says_that_they_were_not() {
    let own = Own::answering("#[cfg(test)] fn show() { println!(); }\n(n as usize % 7) as u64");
    let run = own.bundle_c().assert().success();
    run.stderr(contains("no samples"))
        .stderr(contains("no large input"));
    // 2^32 leaves 4, and does not fit in 32 bits.
    own.write("problems/own/samples/statement.in", "4294967296\n");
    own.write("problems/own/samples/statement.out", "4\n");
    assert_refuses(&mut own.bundle_c(), "statement.in fails");
    let mut command = own.bundle_c();
    assert_refuses(command.env("JUDGE_CC", "false"), "does not compile");
}

#[test]
#[ignore = "needs the wasm32 target"]
fn what_fails_only_on_the_largest_inputs_is_refused() {
    let deep =
        "fn down(n: u64) -> u64 { if n == 0 { 0 } else { std::hint::black_box(down(n - 1)) + 1 } }
        down(n)";
    let other = "if n > 1000 { std::mem::size_of::<usize>() as u64 } else { n }";
    let square = "let cells = vec![0u8; n as usize].len(); (cells * cells) as u64";
    for (answer, largest, passes) in [
        (deep, 200_000, false),
        (other, 5000, false),
        (square, 70_000, false),
        (square, 60_000, true),
    ] {
        let own = Own::answering(answer);
        let manifest = fs::read_to_string(own.0.path().join("problems/own/Cargo.toml")).unwrap();
        let bounds = format!("framing = 'until-end'\nmax-cases = 3\nnumbers = [[1, {largest}]]");
        own.write(
            "problems/own/Cargo.toml",
            format!("{manifest}[package.metadata.problem.input]\n{bounds}\n"),
        );
        let mut command = own.bundle_c();
        command.env(
            "CARGO_TARGET_DIR",
            Path::new(env!("CARGO_TARGET_TMPDIR")).join("own"),
        );
        if passes {
            command.assert().success();
        } else {
            assert_refuses(&mut command, "the C does not give the Rust's answer");
        }
    }
}
