use crate::searched::Searched;
use gamecore::circular_kayles::*;

fn after(ring: &Ring, take: Take) -> Ring {
    let mut ring = ring.clone();
    ring.take(take).unwrap();
    ring
}

#[test]
fn whole_rings_agree_with_the_solver() {
    let searched = Searched::of(&CircularKayles, (0..=9).map(Ring::new).collect());
    for coins in 0..=9 {
        let ring = Ring::new(coins);
        let moves: Vec<Ring> = ring
            .winning_moves()
            .map(|take| after(&ring, take))
            .collect();
        searched.assert_solved(&ring, outcome(coins), &moves);
        assert_eq!(searched.value(&ring), grundy(PERIOD.reduce(coins)));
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
    for coins in 3..=10 {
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

#[test]
fn mirroring_replies_in_huge_rings() {
    crate::for_seeds(100, |rng| {
        let coins = u64::MAX - rng.u64(0..4);
        let mut mirror = Mirror::new(coins).unwrap();
        for _ in 0..50 {
            let side = i128::from(rng.bool()) * i128::from(coins / 2);
            let coin = (side + rng.i128(-16..16)).rem_euclid(coins.into()) as u64;
            let take = if rng.bool() {
                Take::Two(coin)
            } else {
                Take::One(coin)
            };
            let legal = mirror.ring().clone().take(take).is_ok();
            assert_eq!(mirror.reply(take).is_ok(), legal);
        }
    });
}
