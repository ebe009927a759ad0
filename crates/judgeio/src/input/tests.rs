use super::*;
use std::cell::RefCell;
use std::rc::Rc;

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

fn input_of(text: &'static str) -> Input {
    Input::new(Box::new(text.as_bytes()), Box::new(io::sink()))
}

#[test]
fn every_kind_of_answer_survives_a_full_buffer() {
    let written = Written::default();
    let mut input = Input::new(Box::new(io::empty()), Box::new(written.clone()));
    let mut expected = String::new();
    let long = "x".repeat(100_000);
    for round in 0..30_000 {
        let (answer, line) = match round % 7 {
            _ if round == 20_000 => (Answer::text(&*long), &*long),
            0 => (Answer::either(true, "Brother", ""), "Brother"),
            1 => (Answer::either(false, "Brother", ""), ""),
            2 => (Answer::either(false, "Yes", "Impossible"), "Impossible"),
            3 => (Answer::either(true, "先手", "No"), "先手"),
            4 => (Answer::number(0), "0"),
            5 => (Answer::number(u64::MAX), "18446744073709551615"),
            _ => (Answer::number(10), "10"),
        };
        input.answer(answer).unwrap();
        expected.extend([line, "\n"]);
    }
    assert_eq!(input.finish(), Ok(None));
    assert!(*written.0.borrow() == expected.as_bytes());
}

#[test]
fn a_dropped_iterator_skips_its_numbers() {
    let mut input = input_of("1 2 3 4");
    assert_eq!(input.numbers(3, "a pile").next(), Some(1));
    assert_eq!(input.number("a pile").unwrap(), 4);
}

#[test]
fn a_fault_in_skipped_numbers_drops_the_answer() {
    let mut input = input_of("1 2\nx");
    assert_eq!(input.numbers(3, "a pile").next(), Some(1));
    assert!(input.answer(Answer::number(1)).is_err());
    assert!(input
        .finish()
        .unwrap_err()
        .starts_with("line 2: expected a pile"));
}

#[test]
fn a_huge_count_allocates_nothing() {
    let mut input = input_of("1\n2\n\n\n");
    assert!(input.list(u64::MAX, "a pile").is_err());
    let message = "line 2: expected a pile, found the end of the input";
    assert_eq!(input.finish(), Err(message.into()));
}

#[test]
fn a_failed_check_names_its_own_token() {
    let mut input = input_of("2\n\n007\n4\n");
    let even = |value: u64| (value % 2 == 0).then_some(value / 2);
    assert_eq!(input.checked("an even number", even).unwrap(), 1);
    assert!(input.checked("an even number", even).is_err());
    let message = "line 3: expected an even number, found \"007\"";
    assert_eq!(input.finish(), Err(message.into()));
}

#[test]
fn an_endless_bad_token_is_reported() {
    for byte in [0, b'x', b'9', 0xE3] {
        let mut input = Input::new(Box::new(io::repeat(byte)), Box::new(io::sink()));
        assert!(input.number("a pile").is_err());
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
        let mut input = input_of(text);
        input.number("a pile").unwrap();
        assert_eq!(input.finish().unwrap().is_some(), warns, "{text:?}");
    }
}
