use crate::searched::Searched;
use gamecore::{bash::Bash, dense, graph::Graph, heap::HeapGame};
use gamecore::{GrundySolver, Nimber, Outcome, Play, SolveError, Solver};

#[test]
fn a_long_chain_needs_no_stack() {
    let mut outcomes = Solver::new(Bash::new(1), Play::Normal, 200_001);
    assert_eq!(outcomes.outcome(&200_000), Ok(Outcome::P));
    let mut values = GrundySolver::new(Bash::new(2), 200_001);
    assert_eq!(values.grundy(&200_000), Ok(Nimber(200_000 % 3)));
}

#[test]
fn the_options_with_a_value_are_listed() {
    // Taking up to 3 from 6 leaves the remainders 1, 0 and 3.
    let mut outcomes = Solver::new(Bash::new(3), Play::Normal, 10);
    assert_eq!(outcomes.winning_moves(&6), Ok(vec![4]));
    let mut values = GrundySolver::new(Bash::new(3), 10);
    assert_eq!(values.moves_to(&6, Nimber(3)), Ok(vec![3]));
    assert_eq!(values.moves_to(&6, Nimber(2)), Ok(vec![]));
}

#[test]
fn having_no_move_wins_only_in_misere_play() {
    for (play, outcome) in [(Play::Normal, Outcome::P), (Play::Misere, Outcome::N)] {
        let mut solver = Solver::new(Bash::new(1), play, 1);
        assert_eq!(solver.outcome(&0), Ok(outcome));
        assert_eq!(solver.winning_moves(&0), Ok(vec![]));
    }
}

#[test]
fn a_cycle_is_an_error_and_spoils_nothing() {
    let graph = Graph::new(5, &[(1, 0), (2, 1), (2, 3), (3, 2), (4, 4)]).unwrap();
    let mut solver = Solver::new(graph, Play::Normal, 10);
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
    let error = SolveError::OverBudget { budget: 5 };
    assert_eq!(GrundySolver::new(Bash::new(2), 5).grundy(&5), Err(error));
}

#[test]
fn the_budget_stops_a_position_with_endless_moves() {
    let mut solver = Solver::new(Bash::new(u64::MAX), Play::Normal, 100);
    assert_eq!(
        solver.outcome(&u64::MAX),
        Err(SolveError::OverBudget { budget: 100 })
    );
}

#[test]
fn split_values_agree_with_a_search_of_whole_positions() {
    let game = HeapGame::octal("0.137").unwrap();
    let whole = Searched::of(&game, (0..25).map(|heap| vec![heap]).collect());
    let table = dense::split_values(25, |heap| {
        let options = game.options(heap as u64);
        options.map(|(small, large)| [small as usize, large as usize])
    });
    for heap in 0..25 {
        assert_eq!(whole.value(&vec![heap]), table[heap as usize]);
    }
}

#[test]
fn the_array_loop_agrees_with_the_solvers() {
    let moves = |n: usize| (2..).map_while(move |root| n.checked_sub(root * root));
    let options = |&n: &u64| moves(n as usize).map(|left| left as u64).collect();
    let values = dense::grundy_values(500, moves);
    for play in [Play::Normal, Play::Misere] {
        let searched = Searched::new(play, (0..500).collect(), &options);
        let outcomes = dense::outcomes(500, play, moves);
        for n in 0..500 {
            let value = searched.value(&(n as u64));
            assert_eq!(outcomes[n], value.outcome());
            assert!(play == Play::Misere || values[n] == value);
        }
    }
}

#[test]
#[should_panic(expected = "smaller number")]
fn the_array_loop_refuses_a_move_upwards() {
    dense::grundy_values(3, |n| [n]);
}
