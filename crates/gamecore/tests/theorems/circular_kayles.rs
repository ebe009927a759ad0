use crate::{assert_solved, BUDGET};
use gamecore::circular_kayles::*;
use gamecore::{GrundySolver, Play, Solver};
use proptest::prelude::*;

fn after(ring: &Ring, take: Take) -> Ring {
    let mut ring = ring.clone();
    ring.take(take).unwrap();
    ring
}

#[test]
fn whole_rings_agree_with_the_solver() {
    let mut solver = Solver::new(CircularKayles, Play::Normal, BUDGET);
    for coins in 0..=11 {
        let ring = Ring::new(coins);
        let moves = ring.winning_moves().map(|take| after(&ring, take));
        assert_solved(&mut solver, &ring, outcome(coins), moves);
    }
}

#[test]
fn rows_follow_the_gaps_in_order() {
    let rows = |gone: &[u64]| {
        let take = |ring, &coin| after(&ring, Take::One(coin));
        gone.iter().fold(Ring::new(8), take).rows()
    };
    assert_eq!(rows(&[]), []);
    assert_eq!(rows(&[2, 5]), [(3, 2), (6, 4)]);
    assert_eq!(rows(&[7, 2]), [(3, 4), (0, 2)]);
    assert_eq!(rows(&[0, 1]), [(2, 6)]);
}

#[test]
fn whole_rings_have_their_period() {
    let mut solver = GrundySolver::new(CircularKayles, BUDGET);
    for coins in 0..10 {
        assert_eq!(
            solver.grundy(&Ring::new(coins)),
            Ok(grundy(PERIOD.reduce(coins)))
        );
    }
}

#[test]
fn mirroring_has_the_last_move_in_every_line_of_play() {
    fn play_all(mirror: &Mirror) {
        assert_eq!(
            mirror.ring().is_empty(),
            mirror.ring().legal_moves().next().is_none()
        );
        for take in mirror.ring().legal_moves() {
            let mut next = mirror.clone();
            let reply = next.reply(take).unwrap();
            assert_eq!(next.ring(), &after(&after(mirror.ring(), take), reply));
            play_all(&next);
        }
    }
    for coins in 3..=11 {
        play_all(&Mirror::new(coins).unwrap());
    }
    assert!(Mirror::new(1).is_none() && Mirror::new(2).is_none());
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let mut mirror = Mirror::new(8).unwrap();
    mirror.reply(Take::One(0)).unwrap();
    let before = mirror.ring().clone();
    assert_eq!(mirror.reply(Take::Two(7)), Err(IllegalTake::Gone(0)));
    assert_eq!(mirror.reply(Take::One(8)), Err(IllegalTake::NoSuchCoin(8)));
    assert_eq!(mirror.ring(), &before);
    assert_eq!(
        Ring::new(1).take(Take::Two(0)),
        Err(IllegalTake::OnlyOneCoin)
    );
    assert_eq!(
        Ring::new(0).take(Take::One(0)),
        Err(IllegalTake::NoSuchCoin(0))
    );
}

proptest! {
    #![proptest_config(testkit::seeded(200))]

    #[test]
    fn mirroring_replies_in_huge_rings(below in 0..4u64, takes: Vec<(i8, bool, bool)>) {
        let coins = u64::MAX - below;
        let mut mirror = Mirror::new(coins).unwrap();
        for (offset, far_side, two) in takes {
            let coin = (i128::from(offset / 8) + i128::from(far_side) * i128::from(coins / 2)).rem_euclid(coins.into()) as u64;
            let take = if two { Take::Two(coin) } else { Take::One(coin) };
            let legal = mirror.ring().clone().take(take).is_ok();
            prop_assert_eq!(mirror.reply(take).is_ok(), legal);
        }
    }
}
