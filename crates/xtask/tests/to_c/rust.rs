//! Solutions as users write them.

use crate::*;
use predicates::str::contains;

#[test]
#[ignore = "needs the wasm32 target"]
fn a_solver_with_a_hash_map_and_format_fits_hdu() {
    let own = Own::new("judge = 'hdu'", include_str!("solutions/solver.rs"));
    let source = own.c_file();
    assert!(fs::metadata(&source).unwrap().len() <= 65_536);
    // The piles 2, 5 and 7 lose, and 8 wins only by taking 1.
    let expected = "Case #1: [], seen   1 times\nCase #2: [(0, 7)], seen   1 times\n\
        Case #3: [], seen   2 times\n";
    let output = output_of(&compile(C_FAST, &source), "2 2 5 1 8 2 2 5");
    assert_eq!(output, expected);
    own.assert_agrees_with_native(&[SANITIZED], "3 10 2000 777 1 5000");
}

#[test]
#[ignore = "needs the wasm32 target"]
fn ordinary_rust_is_carried_over() {
    let input = "floats 1234567 floats 18446744073709551615 wide 18446744073709551615 sort 200000 \
        collections 100000 text 255 closures 77 recursion 20000 statics 2999999 statics 2999999 \
        aligned 100 churn 30000 signed -9223372036854775808";
    let own = Own::new("", include_str!("solutions/ordinary.rs"));
    own.assert_agrees_with_native(&[COMPILERS[3], SANITIZED, TCC], input);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_failure_keeps_the_answers_so_far_and_names_its_cause() {
    let own = Own::answering(
        "use std::hint::black_box;
        fn endless(n: u64) -> u64 { let frame = black_box([n; 999]); endless(n) ^ black_box(&frame)[0] }
        match n {
            1 => black_box([5])[black_box(1)],
            2 => 1 / black_box(0),
            3 => endless(n),
            4 => black_box(vec![1u8; (1 << 31) - 1]).len() as u64,
            _ => n,
        }",
    );
    let program = compile(SANITIZED, &own.c_file());
    let number = "expected n (a whole number, 0 to 2^64-1)";
    for (input, code, cause) in [
        ("1", 101, "panicked"),
        ("2", 101, "panicked"),
        ("3", 101, "stack overflow"),
        ("4", 101, "out of memory"),
        ("18446744073709551616", 1, number),
        ("184467440737095516150", 1, number),
        ("-5", 1, number),
        ("+", 1, number),
        ("5x", 1, number),
        ("5\0", 1, number),
    ] {
        let run = Command::new(&program)
            .write_stdin(format!("7 {input}"))
            .assert();
        run.code(code).stdout("7\n").stderr(contains(cause));
    }
    let untidy = "\u{feff}+007\r\n\r\n\t18446744073709551615 \r0\x1a";
    assert_eq!(output_of(&program, untidy), "7\n18446744073709551615\n0\n");
    assert_eq!(output_of(&program, " \n"), "");
}

#[test]
#[ignore = "needs the wasm32 target"]
fn memory_is_reused() {
    let own = Own::answering(
        "let rows = vec![vec![1u8; n as usize]; 500];
        let mut grown = Vec::new();
        (0..n * 100).for_each(|it| grown.push(it as u8));
        (std::hint::black_box(rows).len() + std::hint::black_box(grown).len()) as u64",
    );
    // Together these cases allocate 1.7 GB, in blocks of ever new sizes.
    let sizes = || (1..8000u64).step_by(11);
    let input: String = sizes().map(|n| format!("{n}\n")).collect();
    let expected: String = sizes().map(|n| format!("{}\n", 500 + 100 * n)).collect();
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -v 24000 && exec \"$0\""]);
    limited.arg(compile(C_FAST, &own.c_file()));
    assert_eq!(stdout(limited.write_stdin(input)), expected);
}

#[test]
#[ignore = "needs the wasm32 target"]
fn the_solution_in_the_comment_stays_text() {
    let own = Own::answering(
        "/* a /* nested */ comment */ // *\\\n/**/\n// *??/\n/**/ // ???/ /*/ 取石子 \x1a \r#error\n\
         // ends with a backslash \\\nlet text = \"*/ #error ??) 必胜\";\nn + text.len() as u64",
    );
    let source = own.c_file();
    let text = fs::read_to_string(&source).unwrap();
    assert!(text.is_ascii() && !text.contains(['\x1a', '\r']) && !text.contains("??"));
    assert_eq!(text.matches("*/").count(), 1);
    assert!(text.contains(r#"let text = "* / #error ? ?) \u{5fc5}\u{80dc}";"#));
    for compiler in COMPILERS[..4].iter().chain([&TCC]) {
        let program = compile(&format!("{compiler} -Wcomment"), &source);
        assert_eq!(output_of(&program, "1"), "21\n");
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn a_problem_keeps_its_edition_and_its_lints() {
    // Before 2021, an array's `into_iter` gives references; chains of `let` came with 2024.
    for (edition, answer) in [
        ("2018", "*[n].into_iter().next().unwrap()"),
        (
            "2024",
            "if let Some(m) = n.checked_add(0) && m > 0 { m } else { 0 }",
        ),
    ] {
        let own = Own::answering(answer);
        let manifest = fs::read_to_string(own.0.path().join("problems/own/Cargo.toml")).unwrap();
        own.write("problems/own/Cargo.toml", manifest.replace("2021", edition));
        let main = fs::read_to_string(own.0.path().join("problems/own/src/main.rs")).unwrap();
        let lints = "#![forbid(unsafe_code)]\n#![deny(unused)]\n";
        own.write("problems/own/src/main.rs", format!("{lints}{main}"));
        assert_eq!(output_of(&compile(TCC, &own.c_file()), "5"), "5\n");
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn an_overflow_stops_the_program_and_what_fits_is_right() {
    let own = Own::answering(
        "type Index = usize;
        const BITS: usize = 1 << (2u8 as usize);
        let (kind, x) = (n % 100, n / 100);
        let size = || vec![(); x as usize].len();
        match kind {
            0 => (size() * size()) as u64,
            1 => (x as Index % 7) as u64,
            2 => format!(\"{}\", x as isize).len() as u64,
            3 => (size() << BITS) as u64,
            4 => { let mut all = [size()]; all[0] <<= &4; all[0] as u64 }
            5 => size().wrapping_mul(size()) as u64,
            6 => size().checked_pow(2).unwrap_or(0) as u64,
            7 => size().saturating_add(size()) as u64,
            8 => [size(), size()].iter().sum::<usize>() as u64,
            9 => (x as f64 as usize) as u64,
            10 => x * x,
            // A step off a grid, and infinity.
            _ => u64::from((-(x as i32) as usize) < 9 || usize::MAX.saturating_add(size()) < 9),
        }",
    );
    let program = compile(C_FAST, &own.c_file());
    let fits = "6553500 429496729101 214748364302 26843545503 26843545504 6553505 6553506 \
        214748364507 214748364508 429496729109 429496729510 111";
    assert_eq!(output_of(&program, fits), own.native_output(fits));
    let bits = [16, 32, 31, 28, 28, 16, 16, 31, 31, 32, 32];
    for (kind, bits) in bits.into_iter().enumerate() {
        let input = ((1u64 << bits) * 100 + kind as u64).to_string();
        let run = Command::new(&program).write_stdin(input).assert();
        run.code(101).stdout("").stderr(contains("overflowed"));
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn what_depends_on_the_width_is_right_or_stops() {
    let own = Own::new("", include_str!("solutions/widths.rs"));
    let program = compile(C_FAST, &own.c_file());
    let right = "0 5 1 0 1 70000 2 5 3 5 4 5 5 5 6 5 7 5 8 5 9 5 10 5 11 3000000 12 5 13 5 \
        14 5 14 12 15 5 18 0 18 8";
    assert_eq!(output_of(&program, right), own.native_output(right));
    let past = "0 4294967296,2 4294967296,3 4294967296,4 4096,5 4096,6 4294967296,7 0,8 3000000,\
        9 2147483648,9 4294967295,10 0,12 0,13 0,14 4294967305,15 4294967296,16 99,17 65536";
    for input in past.split(',') {
        let run = Command::new(&program).write_stdin(input).assert();
        run.code(101).stdout("");
    }
    for (answer, cause) in [
        (
            "const INF: usize = usize::MAX / 2; n.min(INF as u64)",
            "needs 64 bits",
        ),
        (
            "const INF: usize = 1e18 as usize; n.min(INF as u64)",
            "needs 64 bits",
        ),
        (
            "const BIG: usize = 3 << 31; n.min(BIG as u64)",
            "needs 64 bits",
        ),
        (
            "(1..n as usize).fold(1, usize::wrapping_mul) as u64",
            "`usize::wrapping_mul`",
        ),
        (
            "macro_rules! at { ($($x:tt)*) => { $($x)* as usize } } at!(n) as u64",
            "as usize`",
        ),
    ] {
        let run = Own::answering(answer).bundle_c().assert();
        run.failure().stdout("").stderr(contains(cause));
    }
}

#[test]
#[ignore = "needs the wasm32 target"]
fn the_comment_gives_way_to_the_source_limit() {
    let digits = "0123456789".repeat(3200);
    let own = Own::answering(&format!("u64::from(b\"{digits}\"[n as usize] - b'0')"));
    let source = own.c_file();
    let text = fs::read_to_string(&source).unwrap();
    assert!(text.len() <= 65_536 && text.contains("fn main") && text.contains("cut to fit"));
    assert_eq!(output_of(&compile(TCC, &source), "31997"), "7\n");
}
