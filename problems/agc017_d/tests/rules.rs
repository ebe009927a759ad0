//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

const BINARY: &str = env!("CARGO_BIN_EXE_agc017_d");

/// A tree is each further vertex's parent, which comes before it. A position is the vertices left.
#[test]
fn all_trees_of_up_to_six_vertices() {
    let is_tree = |parents: &Vec<u64>| (0..).zip(parents).all(|(before, &parent)| parent <= before);
    for parents in testkit::all_piles(1..=5, 0..=4).into_iter().filter(is_tree) {
        let cut = |left: u32, child: u32| {
            let mut left = left & !(1 << child);
            for (vertex, parent) in (1..).zip(&parents) {
                left &= !((!left >> parent & 1) << vertex);
            }
            left
        };
        let options = |&left: &u32| {
            (1..6)
                .filter(|it| left >> it & 1 == 1)
                .map(|it| cut(left, it))
                .collect::<Vec<_>>()
        };
        let mut answer = testkit::searched(Rules::new(options), Play::Normal, ["Alice\n", "Bob\n"]);
        let edges = (2..)
            .zip(&parents)
            .map(|(child, parent)| format!("\n{child} {}", parent + 1));
        let input = (parents.len() + 1).to_string() + &edges.collect::<String>();
        assert_eq!(
            testkit::output_of(BINARY, &input),
            answer(&((2 << parents.len()) - 1)),
            "{input}"
        );
    }
}

#[test]
fn what_is_no_tree_is_refused() {
    testkit::assert_refused(
        BINARY,
        "3\n1 2\n2 4",
        "line 3: expected a vertex from 1 to N, found \"4\"",
    );
    testkit::assert_refused(BINARY, "2\n0 1", "a vertex from 1 to N");
    for input in ["4 1 2 2 3 3 1", "3 2 3 3 2", "2 2 2"] {
        testkit::assert_refused(BINARY, input, "the edges are no tree");
    }
    testkit::assert_refused(BINARY, "0", "at least 1");
}
