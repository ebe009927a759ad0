//! The test that every problem gets: its samples, whatever I/O it uses.
//!
//! Each problem's manifest or its `tests/rules.rs` names this file or `strict.rs`, because cargo
//! builds a fresh binary only for the tests of the binary's own package.
//! The code is in `crates/testkit/src/solution/`.

testkit::test_solution! { samples: [every_sample_gets_its_output] }
