//! The binary against a search of the statement's rules.

// The tests that all problems share, in the same binary so that one is linked, not two.
#[path = "../../../tests/strict.rs"]
mod shared;

use gamecore::{Play, Rules};

const BINARY: &str = env!("CARGO_BIN_EXE_cf1149e");

/// Numbers stay below 4. That keeps the search finite, and the binary's moves within it.
fn options(edges: &[(usize, usize)], numbers: &[u64]) -> Vec<Vec<u64>> {
    let is_move = |after: &Vec<u64>| {
        (0..3).any(|from| {
            let may_change = |to: usize| to == from || edges.contains(&(from, to));
            after[from] < numbers[from]
                && (0..3).all(|to| may_change(to) || after[to] == numbers[to])
        })
    };
    testkit::all_piles(3..=3, 0..=3)
        .into_iter()
        .filter(is_move)
        .collect()
}

#[test]
fn small_numbers_on_every_shape_of_three_vertices() {
    for edges in [
        &[][..],
        &[(2, 0)],
        &[(1, 0), (0, 2)],
        &[(0, 1), (0, 2)],
        &[(0, 2), (1, 2)],
        &[(0, 1), (1, 2), (0, 2)],
    ] {
        let rules = Rules::new(|numbers: &Vec<u64>| options(edges, numbers));
        let mut wins = testkit::search(rules, Play::Normal);
        let lines: Vec<String> = edges
            .iter()
            .map(|(from, to)| format!("{} {}", from + 1, to + 1))
            .collect();
        for numbers in testkit::all_piles(3..=3, 0..=2) {
            let input = format!(
                "3 {}\n{} {} {}\n{}",
                edges.len(),
                numbers[0],
                numbers[1],
                numbers[2],
                lines.join("\n")
            );
            let output = testkit::output_of(BINARY, &input);
            let Some(line) = output.strip_prefix("WIN\n") else {
                assert!(output == "LOSE\n" && !wins(&numbers), "{input}");
                continue;
            };
            let after: Vec<u64> = line
                .split_whitespace()
                .map(|it| it.parse().unwrap())
                .collect();
            assert!(
                options(edges, &numbers).contains(&after) && !wins(&after),
                "{input}"
            );
        }
    }
}

#[test]
fn a_cycle_or_a_missing_vertex_is_refused() {
    testkit::assert_refused(BINARY, "3 3\n1 1 1\n1 2\n2 3\n3 1", "cycle");
    testkit::assert_refused(BINARY, "1 1\n1\n1 1", "cycle");
    testkit::assert_refused(
        BINARY,
        "2 1\n1 1\n1 3",
        "line 3: expected a vertex from 1 to n",
    );
}
