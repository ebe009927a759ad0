use super::transcript::transcribe;
use super::{BLOCK, READ};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

/// Blanks, with the number of line breaks in each. No CR is last, where an LF could join it.
const BLANKS: [(&str, u64); 12] = [
    (" ", 0),
    ("\t", 0),
    ("\n", 1),
    ("\r\n", 1),
    ("\r ", 1),
    ("\n\r\r\n", 3),
    ("\u{a0}", 0),
    ("\u{3000}", 0),
    ("\u{2003}", 0),
    (" \u{feff}", 0),
    (" \u{200b}", 0),
    ("\x1a", 0),
];

fn value() -> impl Strategy<Value = u64> {
    (any::<u64>(), 0..64).prop_map(|(bits, shift)| bits >> shift)
}

fn read_sizes() -> impl Strategy<Value = Vec<usize>> {
    prop_oneof![
        vec(1..5usize, 1..9),
        vec(1..300usize, 1..9),
        vec(1..9000usize, 0..4)
    ]
}

proptest! {
    #![proptest_config(testkit::seeded(300))]

    #[test]
    fn written_numbers_come_back_with_their_lines(
        numbers in vec((value(), 0..30usize, vec(select(&BLANKS[..]), 1..3)), 0..60),
        sizes in read_sizes(),
    ) {
        let (mut text, mut line, mut lines) = (String::from("\u{feff}"), 1, Vec::new());
        for (value, width, blanks) in &numbers {
            text += &format!("{value:0width$}");
            lines.push(line);
            for (blank, breaks) in blanks {
                text += blank;
                line += breaks;
            }
        }
        text += "-7";
        let read = transcribe(text.as_bytes(), &sizes, 1, true);
        prop_assert!(read.values.iter().eq(numbers.iter().map(|number| &number.0)));
        prop_assert!(read.located.iter().map(|token| token.0).eq(lines));
        prop_assert_eq!(read.ending, (line, "\"-7\"".into()));
    }
}

#[test]
fn everything_may_straddle_the_edge_of_a_block_or_a_read() {
    for edge in [BLOCK, READ] {
        for before in edge - 50..=edge {
            let text = " ".repeat(before) + "12\r\n18446744073709551615\u{3000}007\u{a0}8\r9";
            let read = transcribe(text.as_bytes(), &[], 1, true);
            assert_eq!(read.values, [12, u64::MAX, 7, 8, 9]);
            assert_eq!(read.ending, (3, String::new()));
        }
    }
}

#[test]
fn leading_zeros_may_outgrow_the_buffer() {
    let text = "0".repeat(3 * READ) + "5\u{3000}6";
    assert_eq!(transcribe(text.as_bytes(), &[], 1, true).values, [5, 6]);
}

#[test]
fn bad_tokens_are_quoted_clipped_and_escaped() {
    let long = "9".repeat(100);
    for (token, shown) in [
        ("18446744073709551616", r#""18446744073709551616""#),
        (&long, r#""999999999999999999999999"..."#),
        ("1\u{200b}2", r#""1\u{200b}2""#),
        ("\x1b[2J", r#""\u{1b}[2J""#),
        ("１２", r#""１２""#),
    ] {
        let read = transcribe(format!("1\n{token}\u{a0}3").as_bytes(), &[], 1, true);
        assert_eq!((read.values, read.ending), (vec![1], (2, shown.into())));
    }
}
