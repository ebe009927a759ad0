use gamecore::heap::HeapGame;
use gamecore::{bash::Bash, dense, nim::Nim, Game, Outcome, Play, Rules, SolveError};
use gamecore::{GrundySolver, Solver};
use itertools::Itertools;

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

#[test]
fn split_values_agree_with_a_search_of_whole_positions() {
    let game = HeapGame::octal("0.137").unwrap();
    let mut whole = GrundySolver::new(game.clone(), 100_000);
    let table = dense::split_values(25, |heap| {
        let options = game.options(heap as u64);
        options.map(|(small, large)| [small as usize, large as usize])
    });
    for heap in 0..25 {
        assert_eq!(whole.grundy(&vec![heap]), Ok(table[heap as usize]));
    }
}

#[test]
fn the_array_loop_agrees_with_the_solvers() {
    let moves = |n: usize| (2..).map_while(move |root| n.checked_sub(root * root));
    let game = Rules::new(|&n: &usize| moves(n));
    assert!(game.moves(10).eq([6, 1]));
    for play in [Play::Normal, Play::Misere] {
        let mut solver = Solver::new(game, play, 500);
        let expected = (0..500).map(|n| solver.outcome(&n).unwrap());
        assert_eq!(dense::outcomes(500, play, moves), expected.collect_vec());
    }
    let mut solver = GrundySolver::new(game, 500);
    let expected = (0..500).map(|n| solver.grundy(&n).unwrap());
    assert_eq!(dense::grundy_values(500, moves), expected.collect_vec());
}

#[test]
#[should_panic(expected = "smaller number")]
fn the_array_loop_refuses_a_move_upwards() {
    dense::grundy_values(3, |n| [n]);
}
