//! Green Hackenbush (删边游戏): a graph stands on the ground, vertex 0; a move cuts an edge, and all
//! that is no longer joined to the ground falls; the last move wins.
//!
//! # Theorem
//! In a tree, a vertex's Grundy value is the xor, over its children, of the child's value plus 1 (the
//! colon principle). The tree is P exactly when the value of its root is 0.
//!
//! # Proof
//! Branches at one vertex are a sum of games. On top of one more edge, a game of value `g` has the
//! option 0, by cutting that edge, and by induction its old options each raised by 1: so it has
//! the value `g + 1`.
//!
//! # Example
//! ```
//! use gamecore::hackenbush::{self, Hackenbush};
//! use gamecore::{tree::Tree, Nimber};
//!
//! let tree = Tree::from_edges(5, &[(0, 1), (1, 2), (1, 3), (3, 4)])?;
//! assert_eq!(hackenbush::tree_grundy(&tree), Nimber(4));
//! // A triangle on a stalk: three loops are worth 1, and the stalk adds 1.
//! let flower = Hackenbush::from_edges(4, &[(0, 1), (1, 2), (2, 3), (3, 1)])?;
//! assert_eq!(flower.grundy(), Nimber(2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use crate::graph::{check_edges, neighbour_lists, GraphError};
use crate::tree::Tree;
use crate::Nimber;

/// The Grundy value of a tree, given each child and its parent, from the leaves `upwards`.
pub fn root_value(upwards: &[(usize, usize)]) -> u64 {
    let mut values: Vec<u64> = vec![0; upwards.len() + 1];
    for &(child, parent) in upwards {
        values[parent] ^= values[child] + 1;
    }
    values[0]
}

/// The Grundy value of a tree whose root is the ground.
pub fn tree_grundy(tree: &Tree) -> Nimber {
    Nimber(root_value(tree.upwards()))
}

/// The game on any graph.
///
/// The vertices of a cycle can be fused into one, which turns its edges into loops, each worth 1
/// (the fusion principle). In outline: a smallest graph that fusion changes has no two vertices
/// joined by three separate paths, and so comes down to one cycle through the ground, carrying
/// stalks. Cutting an edge of the cycle leaves two trees, and the parity of their values shows
/// that the cycle is worth what its loops are. *Winning Ways*, chapter 7, has the whole argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hackenbush {
    vertices: usize,
    edges: Vec<(usize, usize)>,
}

/// A vertex on the path of the depth-first search.
struct Visit {
    vertex: usize,
    /// The least depth that an edge from its subtree leads to.
    lowest: usize,
    value: u64,
}

impl Hackenbush {
    /// The game on vertices `0..vertices`. Loops and repeated edges are allowed.
    ///
    /// # Errors
    /// If an edge names a vertex out of range, or the graph is too large.
    pub fn from_edges(vertices: usize, edges: &[(usize, usize)]) -> Result<Self, GraphError> {
        check_edges(vertices, edges)?;
        let (vertices, edges) = (vertices.max(1), edges.to_vec());
        Ok(Hackenbush { vertices, edges })
    }

    /// The Grundy value, in linear time and without recursion.
    pub fn grundy(&self) -> Nimber {
        let edges = self.edges.iter().copied();
        // Each edge is listed at both its ends, but a loop only once.
        let ends =
            edges.flat_map(|(a, b)| std::iter::once((a, b)).chain((a != b).then_some((b, a))));
        let mut untried: Vec<Vec<usize>> = neighbour_lists(self.vertices, ends);
        let mut depths: Vec<Option<usize>> = vec![None; self.vertices];
        let mut path: Vec<Visit> = Vec::new();
        let mut top = Visit {
            vertex: 0,
            lowest: 0,
            value: 0,
        };
        depths[0] = Some(0);
        loop {
            let depth: usize = path.len();
            match untried[top.vertex].pop().map(|next| (next, depths[next])) {
                Some((vertex, None)) => {
                    // The edge just followed must not count again, as a way back.
                    let back = untried[vertex].iter().position(|&to| to == top.vertex);
                    untried[vertex].swap_remove(back.expect("an edge is listed at both ends"));
                    depths[vertex] = Some(depth + 1);
                    path.push(top);
                    top = Visit {
                        vertex,
                        lowest: depth + 1,
                        value: 0,
                    };
                }
                // This edge closes a cycle. It is counted at its deeper end.
                Some((_, Some(other))) if other <= depth => {
                    top.lowest = top.lowest.min(other);
                    top.value ^= 1;
                }
                Some(_) => {}
                None => {
                    let Some(mut parent) = path.pop() else {
                        return Nimber(top.value);
                    };
                    let is_bridge: bool = top.lowest == depth;
                    parent.value ^= if is_bridge {
                        top.value + 1
                    } else {
                        top.value ^ 1
                    };
                    parent.lowest = parent.lowest.min(top.lowest);
                    top = parent;
                }
            }
        }
    }
}
