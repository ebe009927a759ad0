//! Each supported instruction at its edge values.

use crate::*;
use std::collections::BTreeSet;
use wasmparser::{BinaryReader, Operator, OperatorsReader, Parser, Payload};

const OPERATIONS: &str = include_str!("solutions/operations.rs");

/// Rust has its own code for these, and they are refused.
const REFUSED: &str = "MemorySize MemoryGrow F32Min F32Max F64Min F64Max \
    I32TruncF32S I32TruncF32U I32TruncF64S I32TruncF64U \
    I64TruncF32S I64TruncF32U I64TruncF64S I64TruncF64U";

fn name(operator: Operator) -> String {
    format!("{operator:?}")
        .split(' ')
        .next()
        .unwrap()
        .to_owned()
}

#[test]
#[ignore = "needs the wasm32 target"]
fn each_instruction_gives_what_rust_gives() {
    // This judge's source limit is large enough for the fastest code.
    let own = Own::new(
        "judge = 'library-checker'",
        include_str!("solutions/instructions.rs"),
    );
    own.write("problems/own/src/operations.rs", OPERATIONS);
    own.assert_agrees_with_native(&[COMPILERS[0], COMPILERS[3], SANITIZED, TCC], "10000");
}

#[test]
#[ignore = "needs the wasm32 target"]
fn the_fixture_has_every_instruction_that_is_not_refused() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("operations.rs"), OPERATIONS).unwrap();
    let named = ["WASM_RUSTC", "RUSTC"]
        .into_iter()
        .find_map(std::env::var_os);
    let mut rustc = Command::new(named.unwrap_or("rustc".into()));
    let flags = "--target=wasm32-unknown-unknown --edition=2021 --crate-type=cdylib -O -Clto";
    rustc.args(flags.split(' ')).arg("operations.rs");
    rustc.current_dir(&folder).assert().success();
    let wasm = fs::read(folder.path().join("operations.wasm")).unwrap();
    let mut met: BTreeSet<String> = REFUSED.split(' ').map(String::from).collect();
    for payload in Parser::new(0).parse_all(&wasm) {
        if let Payload::CodeSectionEntry(body) = payload.unwrap() {
            let operators = body.get_operators_reader().unwrap().into_iter();
            met.extend(operators.map(|operator| name(operator.unwrap())));
        }
    }
    // The codes of `select`, of memory and of arithmetic, with zeros for any operands.
    let short_codes = (0x28..=0xc4).chain([0x1b]).map(|code| [code, 0]);
    let long_codes = (0..8).chain([10, 11]).map(|code| [0xfc, code]);
    let all = short_codes.chain(long_codes).map(|code| {
        let bytes = [&code[..], &[0; 8]].concat();
        let mut reader = OperatorsReader::new(BinaryReader::new(&bytes, 0));
        name(reader.read().unwrap())
    });
    let missing: Vec<String> = all.filter(|name| !met.contains(name)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}
