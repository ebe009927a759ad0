//! The cases that are made from bounds. Through `stress`, each input would cost two runs.

#[path = "../../src/generate/mod.rs"]
mod source;

use crate::{expect, problems};
use itertools::Itertools;
use judgekit::{Folder, Shape};
use source::{pack, tiny, Generator};

fn shape(framing: &str, bounds: &str) -> Shape {
    let folder = tempfile::tempdir().unwrap();
    let manifest = format!(
        "package.name = 'a'\n[package.metadata.problem.input]\nframing = '{framing}'\n{bounds}"
    );
    std::fs::write(folder.path().join("Cargo.toml"), manifest).unwrap();
    Folder::open(folder.path())
        .unwrap()
        .shape()
        .unwrap()
        .unwrap()
}

fn check_inputs(shape: &Shape) {
    let mut generator = Generator::new(shape, 7);
    let mut cases = [tiny(shape, 200), generator.landmarks()].concat();
    cases.extend(
        [
            generator.past_narrow_integers(),
            generator.past_short_arrays(),
        ]
        .concat(),
    );
    cases.extend((0..200).flat_map(|_| [generator.borderline(), generator.random()]));
    for input in pack(shape, cases).chain(generator.largest_inputs()) {
        assert!(shape.allows(&input), "{shape:?}");
        if input.iter().map(|case| shape.size(case)).sum::<usize>() < 5000 {
            assert_eq!(shape.parse(&shape.render(&input)), Some(input));
        }
    }
}

#[test]
#[ignore = "slow"]
fn every_problem_gets_only_inputs_within_its_bounds() {
    let shapes = problems().into_iter().filter_map(|it| expect(it.shape()));
    assert!(shapes.inspect(check_inputs).count() >= 15);
}

#[test]
fn each_key_of_a_list_is_kept() {
    for list in [
        "length = [1, 300], values = [0, 1_000_000_000], total-length = 500",
        "length = [1, 20], values = [1, 1000], same-line = true, move-set = true",
    ] {
        let bounds = format!("max-cases = 30\nnumbers = [[1, 1000]]\nlist = {{ {list} }}");
        check_inputs(&shape("counted", &bounds));
        check_inputs(&shape("until-zero", &bounds));
    }
}

#[test]
fn unusual_bounds_are_kept_too() {
    let most = u64::MAX;
    for (least, greatest) in [(0, 0), (5, 5), (0, 1), (0, most), (most - 1, most)] {
        let bounds = format!("['{least}', '{greatest}'],");
        for count in 1..=3 {
            check_inputs(&shape(
                "until-end",
                &format!("numbers = [{}]", bounds.repeat(count)),
            ));
        }
        for length in ["[0, 3]", "[40, 40]"] {
            check_inputs(&shape(
                "single",
                &format!("list = {{ values = {bounds} length = {length} }}"),
            ));
        }
    }
}

#[test]
fn no_case_is_the_final_zeros() {
    let pairs = shape("until-zeros", "numbers = [[0, 1], [0, 3]]");
    check_inputs(&pairs);
    assert_eq!(pairs.render(&tiny(&pairs, 2)), "1 0\n0 1\n0 0\n");
}

#[test]
fn tiny_cases_are_complete_up_to_a_size() {
    let pairs = shape("single", "numbers = [[1, 9], [0, 1]]");
    let found = tiny(&pairs, 6)
        .into_iter()
        .map(|case| case.numbers)
        .sorted()
        .collect_vec();
    assert_eq!(found, [[1, 0], [1, 1], [2, 0], [2, 1], [3, 0]]);
    // Lists of positive values with a sum up to 5: the compositions of 1 to 5.
    let piles = shape("single", "list = { length = [1, 9], values = [1, 9] }");
    assert_eq!(tiny(&piles, 40).iter().unique().count(), 1 + 2 + 4 + 8 + 16);
}

#[test]
fn inputs_outside_the_bounds_do_not_parse() {
    let counted = shape("counted", "max-cases = 2\nnumbers = [[1, 9]]");
    assert!(counted.parse("2\r\n1\r\n9\r\n").is_some());
    for text in ["", "0", "1 0", "1 10", "2 1", "1 1 1", "3 1 1 1", "1 x"] {
        assert_eq!(counted.parse(text), None, "{text}");
    }
}
