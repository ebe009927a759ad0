mod words;

use crate::streams::Streams;
use crate::{Answer, Input, Stop};
use fastrand::Rng;
use std::cell::RefCell;
use std::io::{self, Read, Write};
use std::rc::Rc;

pub fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.usize(..items.len())]
}

/// Tiny, short or long reads; with no sizes, they are as long as can be.
pub fn read_sizes(rng: &mut Rng) -> Vec<usize> {
    let most: usize = pick(rng, &[5, 300, 9000]);
    (0..rng.usize(0..9)).map(|_| rng.usize(1..most)).collect()
}

#[derive(Clone, Default)]
struct Written(Rc<RefCell<Vec<u8>>>);

impl Write for Written {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The output of `work`, and the warning or error.
fn run(
    source: impl Read + 'static,
    work: impl FnOnce(&mut Input) -> Result<(), Stop>,
) -> (String, Result<Option<String>, String>) {
    let written = Written::default();
    let mut streams = Streams::new(Box::new(source), Box::new(written.clone()));
    Input::lend(&mut streams, work);
    let ending = streams.finish();
    (String::from_utf8(written.0.take()).unwrap(), ending)
}

#[test]
fn every_kind_of_answer_survives_a_full_buffer() {
    let mut expected = String::new();
    let long = "x".repeat(300_000);
    let (output, ending) = run(io::empty(), |input| {
        for round in 0..200_000 {
            let (answer, line) = match round % 7 {
                _ if round == 20_000 => (Answer::text(&*long), &*long),
                _ if round > 100_000 => (Answer::either(false, "Yes", "No"), "No"),
                0 => (Answer::either(true, "Brother", ""), "Brother"),
                1 => (Answer::either(false, "Brother", ""), ""),
                2 => (Answer::either(false, "Yes", "Impossible"), "Impossible"),
                3 => (Answer::either(true, "先手", "No"), "先手"),
                4 => (Answer::number(0), "0"),
                5 => (Answer::number(u64::MAX), "18446744073709551615"),
                _ => (Answer::number(10), "10"),
            };
            input.answer(answer)?;
            expected.extend([line, "\n"]);
        }
        Ok(())
    });
    assert_eq!(ending, Ok(None));
    assert!(output == expected);
}

#[test]
fn numbers_of_every_length_are_written_as_std_writes_them() {
    let powers = (0..20).flat_map(|power| [10u64.pow(power) - 1, 10u64.pow(power)]);
    // Every group of four digits, in each of the five places.
    let groups = (0..10_000).map(|group| group * 1_0001_0001_0001 + group % 1844 * 10u64.pow(16));
    let scattered = (0..64_000u64).map(|n| n.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (n % 64));
    let values: Vec<u64> = powers.chain(groups).chain(scattered).collect();
    let (output, _) = run(io::empty(), |input| {
        values
            .iter()
            .try_for_each(|&value| input.answer(Answer::number(value)))
    });
    assert!(
        output
            == values
                .iter()
                .map(|value| value.to_string() + "\n")
                .collect::<String>()
    );
}

#[test]
fn words_of_every_two_lengths_are_written() {
    let letters = "abcdefghijklmnopqrstuvwxyz0123456789";
    for (yes, no) in
        (0..36).flat_map(|yes| (0..36).map(move |no| (&letters[..yes], &letters[no..])))
    {
        let (output, _) = run(io::empty(), |input| {
            input.answer(Answer::either(true, yes, no))?;
            input.answer(Answer::either(false, yes, no))
        });
        assert_eq!(output, format!("{yes}\n{no}\n"));
    }
}

#[test]
fn a_dropped_iterator_skips_its_numbers() {
    let ran = run(&b"1 2 3 4"[..], |input| {
        assert_eq!(input.numbers(3, "a pile").next(), Some(1));
        let last = input.number("a pile")?;
        input.answer(Answer::number(last))
    });
    assert_eq!(ran, ("4\n".into(), Ok(None)));
}

#[test]
fn a_fault_in_skipped_numbers_drops_the_answer() {
    let (output, ending) = run(&b"1 2\nx"[..], |input| {
        input.answer(Answer::either(true, "kept", ""))?;
        assert_eq!(input.numbers(3, "a pile").next(), Some(1));
        input.answer(Answer::either(true, "dropped", ""))
    });
    assert_eq!(output, "kept\n");
    assert!(ending.unwrap_err().starts_with("line 2: expected a pile"));
}

#[test]
fn a_huge_count_allocates_nothing() {
    let (_, ending) = run(&b"1\n2\n\n\n"[..], |input| {
        input.list(u64::MAX, "a pile").map(drop)
    });
    assert_eq!(
        ending.unwrap_err(),
        "line 2: expected a pile, found the end of the input"
    );
}

#[test]
fn a_failed_check_names_its_own_token() {
    let (_, ending) = run(&b"2\n\n007\n4\n"[..], |input| loop {
        input.checked("an even number", |value| (value % 2 == 0).then_some(()))?;
    });
    assert_eq!(
        ending.unwrap_err(),
        "line 3: expected an even number, found \"007\""
    );
}

#[test]
fn an_endless_bad_token_is_reported() {
    for byte in [0, b'x', b'9', 0xE3] {
        assert!(
            run(io::repeat(byte), |input| input.number("a pile").map(drop))
                .1
                .is_err()
        );
    }
}

#[test]
fn only_tokens_count_as_left_over() {
    for (text, warns) in [
        ("1 2 ", true),
        ("1 2", true),
        ("1 x ", true),
        ("1 \u{3000}\n\x1a", false),
    ] {
        let (_, ending) = run(text.as_bytes(), |input| input.number("a pile").map(drop));
        assert_eq!(ending.unwrap().is_some(), warns, "{text:?}");
    }
}

#[test]
fn a_reply_is_out_before_the_next_read_and_ends_no_case() {
    /// A judge that says back what has been written.
    struct Echo(Written);

    impl Read for Echo {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0 .0.take().as_slice().read(buffer)
        }
    }

    let written = Written::default();
    let mut streams = Streams::new(Box::new(Echo(written.clone())), Box::new(written));
    Input::lend(&mut streams, |input| {
        input.reply(Answer::number(7))?;
        assert_eq!(input.number("the echo")?, 7);
        input.reply(Answer::list([-1, 2]))?;
        assert_eq!(
            (input.signed("the echo")?, input.number("the echo")?),
            (-1, 2)
        );
        assert_eq!(input.case(), 1);
        Ok(())
    });
    assert_eq!(streams.finish(), Ok(None));
}
