use gamecore::wythoff::{losing_pair, outcome, winning_moves};
use gamecore::Outcome;

#[test]
fn pairs_are_oeis_a000201_and_a001950() {
    let small = [0, 1, 3, 4, 6, 8, 9, 11, 12, 14];
    let large = [0, 2, 5, 7, 10, 13, 15, 18, 20, 23];
    assert!((0..10)
        .filter_map(losing_pair)
        .eq(small.into_iter().zip(large)));
}

/// The pair with a gap, by another road: Zeckendorf digits of gap − 1, shifted up once, plus 1.
fn pair_by_zeckendorf(gap: u64) -> (u128, u128) {
    let mut fibonacci = vec![1u128, 2];
    while fibonacci.len() < 100 {
        fibonacci.push(fibonacci[fibonacci.len() - 2..].iter().sum());
    }
    let (mut rest, mut small) = (u128::from(gap) - 1, 1);
    for step in fibonacci.windows(2).rev() {
        if step[0] <= rest {
            rest -= step[0];
            small += step[1];
        }
    }
    (small, small + u128::from(gap))
}

fn check_gap(gap: u64) {
    let (small, large) = pair_by_zeckendorf(gap);
    let Ok(large) = u64::try_from(large) else {
        return assert_eq!(losing_pair(gap), None);
    };
    let small = small as u64;
    assert_eq!(losing_pair(gap), Some((small, large)));
    assert_eq!(outcome(large, small), Outcome::P);
    assert_eq!(winning_moves(small, large).count(), 0);
    assert_eq!(outcome(small - 1, large - 1), Outcome::N);
    if let Some(above) = large.checked_add(1) {
        assert_eq!(outcome(small + 1, above), Outcome::N);
        for (a, b) in [(small + 1, above), (small, u64::MAX), (u64::MAX, large)] {
            assert!(
                winning_moves(a, b).any(|after| after == (small, large)),
                "{a} {b}"
            );
        }
    }
}

#[test]
fn fibonacci_gaps_where_rounding_goes_wrong() {
    let steps = std::iter::successors(Some((2u64, 3u64)), |&(a, b)| Some((b, a.checked_add(b)?)));
    for (gap, _) in steps {
        (gap - 1..=gap + 1).for_each(check_gap);
    }
}

#[test]
fn both_piles_at_the_top_of_u64() {
    assert_eq!(outcome(u64::MAX, u64::MAX), Outcome::N);
    assert!(winning_moves(u64::MAX, u64::MAX).any(|after| after == (0, 0)));
    assert!(winning_moves(u64::MAX, u64::MAX - 1).any(|after| after == (2, 1)));
    assert!(winning_moves(0, u64::MAX).eq([(0, 0)]));
}

#[test]
fn large_gaps() {
    crate::for_seeds(1000, |rng| {
        check_gap((rng.u64(..) >> rng.u32(0..8)).max(1));
    });
}

#[test]
fn large_wins_have_a_legal_move_to_a_loss() {
    crate::for_seeds(1000, |rng| {
        let (a, b) = (rng.u64(..), rng.u64(..));
        assert_eq!(outcome(a, b).is_win(), winning_moves(a, b).count() > 0);
        for (x, y) in winning_moves(a, b) {
            assert!((x, y) != (a, b) && (x == a || y == b || a - x == b - y) && x <= a && y <= b);
            assert_eq!(outcome(x, y), Outcome::P);
        }
    });
}
