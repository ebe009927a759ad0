use gamecore::graph::{Graph, GraphError};
use gamecore::{GrundySolver, Nimber, Outcome};

const NODES: usize = 9;

/// Each node's outcome and the length of a best game, by trying one length after another.
fn by_definition(edges: &[(usize, usize)]) -> Vec<Option<(Outcome, usize)>> {
    let mut known = vec![None; NODES];
    for length in 0..=NODES {
        let before = known.clone();
        for node in (0..NODES).filter(|&node| before[node].is_none()) {
            let options = || {
                edges
                    .iter()
                    .filter(|edge| edge.0 == node)
                    .map(|edge| before[edge.1])
            };
            if options().any(|option| matches!(option, Some((Outcome::P, _)))) {
                known[node] = Some((Outcome::N, length));
            } else if options().all(|option| option.is_some()) {
                known[node] = Some((Outcome::P, length));
            }
        }
    }
    known
}

#[test]
fn small_graphs_agree_with_the_definition() {
    crate::for_seeds(2000, |rng| {
        let edges = crate::edges(rng, NODES, 19);
        let graph = Graph::new(NODES, &edges).unwrap();
        let (analysis, values, expected) = (
            graph.analyse(),
            graph.grundy_values(),
            by_definition(&edges),
        );
        let mut solver = GrundySolver::new(graph, NODES);
        for node in 0..NODES {
            assert_eq!(analysis.outcome(node), expected[node].map(|it| it.0));
            assert_eq!(values[node], solver.grundy(&node).ok());
            let Some(after) = analysis.best_move(node) else {
                assert_eq!(expected[node], Some((Outcome::P, 0)));
                continue;
            };
            assert!(edges.contains(&(node, after)));
            let one_move_on =
                expected[node].map(|(outcome, length)| (!outcome.is_win(), length - 1));
            assert_eq!(
                expected[after].map(|(outcome, length)| (outcome.is_win(), length)),
                one_move_on
            );
        }
    });
}

#[test]
fn many_nodes_of_bash() {
    const NODES: usize = 100_000;
    let moves = |node: usize| (1..=node.min(5)).map(move |take| (node, node - take));
    let graph = Graph::new(NODES, &Vec::from_iter((0..NODES).flat_map(moves))).unwrap();
    let values = graph.grundy_values();
    assert!((0..NODES).all(|node| values[node] == Some(Nimber(node as u64 % 6))));
    assert_eq!(graph.analyse().best_move(99_999), Some(99_996));
}

#[test]
fn bad_graphs_are_errors() {
    assert_eq!(
        Graph::new(2, &[(0, 2)]).unwrap_err(),
        GraphError::NoSuchNode(2)
    );
    assert_eq!(
        Graph::new(usize::MAX, &[]).unwrap_err(),
        GraphError::TooLarge
    );
    assert_eq!(Graph::new(0, &[]).unwrap().grundy_values(), []);
}
