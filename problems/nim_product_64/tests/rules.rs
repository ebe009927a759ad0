//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{mex, Nimber};

const BINARY: &str = env!("CARGO_BIN_EXE_nim_product_64");

/// The definition: the least value that no way of turning a rectangle's corners leaves.
#[test]
fn all_small_products() {
    let mut table = [[0; 36]; 36];
    let mut cases = Vec::new();
    for (a, b) in (0..36).flat_map(|a| (0..36).map(move |b| (a, b))) {
        let corners = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
        table[a][b] = mex(corners.map(|(x, y)| Nimber(table[x][b] ^ table[a][y] ^ table[x][y]))).0;
        cases.push((format!("{a} {b}"), table[a][b].to_string()));
    }
    testkit::assert_answers(BINARY, &cases.len().to_string(), &cases);
}
