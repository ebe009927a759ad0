use gamecore::{bash::Bash, nim::Nim, Outcome, Play, SolveError, Solver};
use testkit::Rules;

#[test]
fn a_chain_of_a_million_positions() {
    let mut normal = Solver::new(Bash::new(1), Play::Normal, 1_000_001);
    assert_eq!(normal.outcome(&1_000_000), Ok(Outcome::P));
}

#[test]
fn having_no_move_wins_only_in_misere_play() {
    for (play, outcome) in [(Play::Normal, Outcome::P), (Play::Misere, Outcome::N)] {
        let mut solver = Solver::new(Nim, play, 1);
        assert_eq!(solver.outcome(&vec![]), Ok(outcome));
        assert_eq!(solver.winning_moves(&vec![]), Ok(vec![]));
    }
}

#[test]
fn a_cycle_is_an_error_and_spoils_nothing() {
    let moves = [vec![], vec![0], vec![1, 3], vec![2], vec![4]];
    let mut solver = Solver::new(
        Rules::new(|&at: &usize| moves[at].clone()),
        Play::Normal,
        10,
    );
    for on_cycle in [2, 3, 4] {
        assert_eq!(solver.outcome(&on_cycle), Err(SolveError::Cycle));
    }
    assert_eq!(solver.outcome(&1), Ok(Outcome::N));
}

#[test]
fn the_budget_is_exact_and_spoils_nothing() {
    let mut solver = Solver::new(Bash::new(1), Play::Normal, 10);
    assert_eq!(
        solver.outcome(&10),
        Err(SolveError::OverBudget { budget: 10 })
    );
    assert_eq!(solver.outcome(&9), Ok(Outcome::N));
}

#[test]
fn the_budget_stops_a_position_with_endless_moves() {
    let mut solver = Solver::new(Nim, Play::Normal, 100);
    assert_eq!(
        solver.outcome(&vec![u64::MAX]),
        Err(SolveError::OverBudget { budget: 100 })
    );
}
