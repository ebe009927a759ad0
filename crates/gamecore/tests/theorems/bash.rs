use gamecore::{bash::Bash, Outcome, Solved};

#[test]
fn the_period_is_one_more_than_the_limit() {
    assert_eq!(
        [0, 3, u64::MAX].map(|it| Bash::new(it).period()),
        [1, 4, 1 << 64]
    );
}

#[test]
fn the_largest_pile() {
    assert!(Bash::new(u64::MAX).winning_options(&u64::MAX).eq([0]));
    assert_eq!(Bash::new(u64::MAX - 1).outcome(u64::MAX), Outcome::P);
}

#[test]
fn every_move_from_a_lost_pile_is_answered() {
    crate::for_seeds(500, |rng| {
        let (max_take, rounds) = (rng.u64(1..1 << 32), rng.u64(1..1 << 32));
        let (game, lost) = (Bash::new(max_take), (max_take + 1) * rounds);
        assert_eq!(game.outcome(lost), Outcome::P);
        let after = lost - 1 - rng.u64(0..max_take);
        assert_eq!(game.outcome(after), Outcome::N);
        assert!(game.winning_options(&after).eq([lost - max_take - 1]));
    });
}
