//! Tests marked `ignore` are slow: `.ci/run` runs them in release mode.

use crate::searched::Searched;
use gamecore::grundys_game::{losing_heaps, CHECKED_UP_TO};
use gamecore::heap::{GrundyTable, HeapGame, RulesError};
use gamecore::Nimber;
use itertools::{iproduct, Itertools};

fn octal(code: &str) -> HeapGame {
    HeapGame::octal(code).unwrap()
}

fn table(game: HeapGame, last: u64) -> GrundyTable {
    let mut table = GrundyTable::new(game);
    table.extend_to(last).unwrap();
    table
}

fn values(table: &GrundyTable, count: usize) -> Vec<usize> {
    (0..count as u64)
        .map(|heap| table.grundy(heap).unwrap().0 as usize)
        .collect()
}

fn period(table: &GrundyTable) -> Option<(u64, u64)> {
    table
        .period()
        .map(|proved| (proved.preperiod, proved.period))
}

/// Values straight from what the digits mean; `digits[0]` stands before the point.
fn naive(digits: &[u8], unequal: bool, count: usize) -> Vec<usize> {
    let (mut values, mut seen_for) = (Vec::<usize>::new(), vec![usize::MAX; 1 << 16]);
    for heap in 0..count {
        for (take, digit) in digits.iter().enumerate().take(heap + 1) {
            let left = heap - take;
            if digit & 1 != 0 && left == 0 || digit & 2 != 0 && left > 0 {
                seen_for[values[left]] = heap;
            }
            let last_part = if digit & 4 != 0 {
                left.saturating_sub(unequal.into()) / 2
            } else {
                0
            };
            for part in 1..last_part + 1 {
                seen_for[values[part] ^ values[left - part]] = heap;
            }
        }
        values.push(seen_for.iter().take_while(|&&it| it == heap).count());
    }
    values
}

/// The least period and preperiod that hold in the second half of `values`, by trying all.
fn seen_period(values: &[usize]) -> Option<(u64, u64)> {
    (1..values.len() / 2).find_map(|period| {
        let last_miss =
            (0..values.len() - period).rfind(|&heap| values[heap] != values[heap + period]);
        let preperiod = last_miss.map_or(0, |heap| heap + 1);
        (preperiod + period <= values.len() / 2).then_some((preperiod as u64, period as u64))
    })
}

fn check_against_naive(game: HeapGame, digits: &[u8], count: usize) {
    let (table, expected) = (table(game, count as u64 - 1), naive(digits, false, count));
    assert!(values(&table, count) == expected, "{digits:?}");
    // The proof must be found as soon as the values for it are there.
    let seen = seen_period(&expected);
    let provable = |&(preperiod, period): &(u64, u64)| {
        2 * (preperiod.max(1) + period) as usize + digits.len() <= count
    };
    if seen.is_some_and(|it| provable(&it)) || table.computed() < count as u64 / 2 {
        assert_eq!(period(&table), seen, "{digits:?}");
    }
}

fn check_all_codes(count: usize) {
    for (lead, a, b, c) in iproduct!([0, 4], 0..8, 0..8, 0..8) {
        check_against_naive(octal(&format!("{lead}.{a}{b}{c}")), &[lead, a, b, c], count);
    }
}

#[test]
fn every_code_of_three_digits_agrees_with_the_naive_method() {
    check_all_codes(400);
}

#[test]
#[ignore = "slow"]
fn every_code_of_three_digits_agrees_for_longer() {
    check_all_codes(8000);
}

#[test]
#[ignore = "slow"]
fn sparse_games_agree_with_the_naive_method_far_out() {
    for digits in [
        [0, 6, 0, 0],
        [0, 1, 6, 0],
        [0, 1, 2, 7],
        [0, 3, 7, 6],
        [0, 0, 0, 7],
        [0, 1, 0, 6],
        [0, 4, 5, 4],
    ] {
        let code = format!("0.{}", digits[1..].iter().join(""));
        assert!(
            values(&table(octal(&code), 59_999), 60_000) == naive(&digits, false, 60_000),
            "{code}"
        );
    }
    assert!(values(&table(HeapGame::grundys_game(), 59_999), 60_000) == naive(&[4], true, 60_000));
}

#[test]
fn subtraction_games_agree_with_the_naive_method() {
    for takes in (1..=8).powerset() {
        let digits = (0..=8)
            .map(|take| 3 * u8::from(takes.contains(&take)))
            .collect_vec();
        check_against_naive(HeapGame::subtraction(&takes).unwrap(), &digits, 300);
    }
}

#[test]
fn one_long_move_gives_two_long_runs() {
    let table = table(HeapGame::subtraction(&[300_000]).unwrap(), u64::MAX);
    assert_eq!(period(&table), Some((0, 600_000)));
}

#[test]
fn published_values() {
    let kayles = "0 1 2 3 1 4 3 2 1 4 2 6 4 1 2 7 1 4 3 2 1 4 6 7 4 1 2 8 5 4 7 2 1 8 6 7";
    let dawson = "0 1 1 2 0 3 1 1 0 3 3 2 2 4 0 5 2 2 3 3 0 1 1 3 0 2 1 1 0 4 5 2 7 4 0";
    let grundy = "0 0 0 1 0 2 1 0 2 1 0 2 1 3 2 1 3 2 4 3 0 4 3 0 4 3 0 4 1 2 3 1 2 4 1 2";
    // OEIS A002186, A002187 and A002188.
    for (game, list) in [
        (octal("0.77"), kayles),
        (octal(".137"), dawson),
        (HeapGame::grundys_game(), grundy),
    ] {
        assert_eq!(
            values(&table(game, 40), list.split(' ').count())
                .iter()
                .join(" "),
            list
        );
    }
    assert!(values(&table(HeapGame::grundys_game(), 2999), 3000) == naive(&[4], true, 3000));
}

fn check_published_period(code: &str, preperiod: u64, length: u64) {
    let needed = 2 * (preperiod + length) + code.len() as u64 - 2;
    let mut table = table(octal(code), needed - 2);
    assert_eq!(period(&table), None, "{code} is one value short of a proof");
    table.extend_to(u64::MAX).unwrap();
    assert_eq!(period(&table), Some((preperiod, length)), "{code}");
    assert!(
        table.computed() <= needed + needed / 32 + 1,
        "{code} stops soon after the proof"
    );
}

#[test]
fn published_periods() {
    // OEIS A002186, A002187, A071435, A071472, A071464, A071430.
    for (code, preperiod, length) in [
        ("0.77", 71, 12),
        ("0.137", 52, 34),
        ("0.07", 53, 34),
        ("0.4", 54, 34),
        ("0.45", 498, 20),
        ("0.156", 3479, 349),
        ("0.127", 46578, 4),
        ("0.16", 105351, 149459),
    ] {
        check_published_period(code, preperiod, length);
    }
}

#[test]
#[ignore = "slow"]
fn published_results_far_out() {
    // Czajka's tables, and OEIS A071504.
    check_published_period("0.56", 326640, 144);
    check_published_period("0.376", 2268248, 4);
    for (code, heap, value) in [("0.6", 1 << 20, 150), ("0.007", 1 << 17, 423)] {
        let table = table(octal(code), heap);
        assert_eq!(
            (table.grundy(heap), table.period()),
            (Some(Nimber(value)), None)
        );
    }
}

#[test]
#[ignore = "slow"]
fn grundys_game_has_no_losing_heap_from_1223_to_a_million() {
    let table = table(HeapGame::grundys_game(), CHECKED_UP_TO);
    let losing = (0..=CHECKED_UP_TO).filter(|&heap| table.grundy(heap) == Some(Nimber(0)));
    let losing = losing.collect_vec();
    // OEIS A036685 lists 42, counting the empty heap.
    assert_eq!((losing.len(), losing.last()), (42, Some(&1222)));
    assert_eq!(losing_heaps(), losing);
}

#[test]
fn steps_of_any_size_give_the_same_table() {
    let mut stepped = GrundyTable::new(octal("0.156"));
    for step in [1, 7, 64, 2, 130].into_iter().cycle().take(400) {
        stepped.extend_to(stepped.computed() + step - 1).unwrap();
    }
    assert_eq!(period(&stepped), Some((3479, 349)));
    assert!(values(&stepped, 2000) == naive(&[0, 1, 5, 6], false, 2000));
}

#[test]
fn winning_moves_in_sums_agree_with_the_solver() {
    let subtraction = HeapGame::subtraction(&[4, 1, 3, 3]).unwrap();
    for game in [
        octal("0.77"),
        octal("0.137"),
        octal("4.06"),
        subtraction,
        HeapGame::grundys_game(),
    ] {
        let starts = testkit::all_piles(0..=2, 0..=9);
        let (table, searched) = (table(game.clone(), 20), Searched::of(&game, starts.clone()));
        for heaps in starts {
            let value: Nimber = heaps.iter().map(|&heap| table.grundy(heap).unwrap()).sum();
            let moves = table.winning_moves(heaps.clone()).unwrap().map(|step| {
                let mut after = step.apply(&heaps);
                after.retain(|&heap| heap > 0);
                after.sort_unstable();
                after
            });
            searched.assert_solved(&heaps, value.outcome(), &moves.collect_vec());
        }
        for (heap, a, b) in iproduct!(0..9, 0..9, 0..9) {
            assert_eq!(
                game.allows(heap, (a, b)),
                game.options(heap).contains(&(a.min(b), a.max(b)))
            );
        }
    }
}

#[test]
fn a_proved_period_lists_all_winning_moves_and_ends() {
    let dawson = table(octal("0.137"), 1000);
    let value = |heap| dawson.grundy(heap).unwrap();
    for heap in 1000..1040 {
        let winning = dawson
            .game()
            .options(heap)
            .filter(|&(a, b)| value(a) == value(b));
        assert!(dawson
            .winning_moves(vec![heap])
            .unwrap()
            .map(|step| step.leave)
            .eq(winning));
    }
    for heap in u64::MAX - 40..=u64::MAX {
        assert_eq!(value(heap), value(1020 + heap % 34));
        let found = dawson.winning_moves(vec![heap]).unwrap().take(500).count();
        assert_eq!(found > 0, value(heap) != Nimber(0));
    }
    assert!(table(octal("0.6"), 100)
        .winning_moves(vec![5, 101])
        .is_none());
}

#[test]
fn malformed_rules_are_errors() {
    for code in ["", "4x", "0.", ".", "137", "1.3", " 0.7", "00.7"] {
        assert_eq!(
            HeapGame::octal(code),
            Err(RulesError::MalformedCode),
            "{code}"
        );
    }
    for (code, found) in [("0.8", '8'), ("0.1.2", '.'), ("0.７", '７')] {
        assert_eq!(HeapGame::octal(code), Err(RulesError::NotOctal(found)));
    }
    assert_eq!(
        HeapGame::subtraction(&[1, 0]),
        Err(RulesError::TakesNothing)
    );
}

#[test]
fn a_move_too_large_to_have_been_seen_prevents_a_proof() {
    let table = table(HeapGame::subtraction(&[1, u64::MAX]).unwrap(), 1000);
    assert_eq!(
        (table.period(), table.grundy(1000), table.grundy(1001)),
        (None, Some(Nimber(0)), None)
    );
}

#[test]
#[ignore = "slow"]
fn a_value_past_16_bits_is_an_error() {
    let mut nim = GrundyTable::new(HeapGame::subtraction(&(1..70_000).collect_vec()).unwrap());
    assert_eq!(nim.extend_to(69_999).unwrap_err().heap, 65_536);
    assert_eq!(nim.grundy(65_535), Some(Nimber(65_535)));
}
