//! A rooted tree from a list of edges, in linear time and without recursion.
//!
//! Leaves are peeled off one by one. Each vertex keeps only its degree and the xor of its
//! neighbours, which for a leaf is its parent.
//!
//! ```
//! use gamecore::tree::{Tree, TreeError};
//!
//! let path = Tree::from_edges(3, &[(0, 2), (1, 2)])?;
//! assert_eq!(path.upwards(), [(1, 2), (2, 0)]);
//! assert_eq!(Tree::from_edges(3, &[(1, 2), (2, 1)]), Err(TreeError::Cycle));
//! # Ok::<(), TreeError>(())
//! ```

use std::fmt;

/// Each edge as a child and its parent, after all the edges below it. The vertices are numbered from
/// the root, 0, to the number of edges. `None` if the edges form a cycle.
pub fn peel(edges: &[(usize, usize)]) -> Option<Vec<(usize, usize)>> {
    let mut degrees: Vec<usize> = vec![0; edges.len() + 1];
    let mut neighbours: Vec<usize> = vec![0; edges.len() + 1];
    for (from, to) in edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]) {
        degrees[from] += 1;
        neighbours[from] ^= to;
    }
    let mut upwards: Vec<(usize, usize)> = Vec::with_capacity(edges.len());
    for mut leaf in 1..=edges.len() {
        while leaf != 0 && degrees[leaf] == 1 {
            let parent: usize = neighbours[leaf];
            upwards.push((leaf, parent));
            degrees[leaf] = 0;
            degrees[parent] -= 1;
            neighbours[parent] ^= leaf;
            leaf = parent;
        }
    }
    (upwards.len() == edges.len()).then_some(upwards)
}

/// Why edges are no tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TreeError {
    /// An edge names this vertex, which the tree does not have.
    NoSuchVertex(usize),
    /// There is not exactly one edge fewer than there are vertices.
    EdgeCount,
    /// Some edges form a cycle, so some vertex is not joined to the root.
    Cycle,
}

impl fmt::Display for TreeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            TreeError::NoSuchVertex(vertex) => write!(f, "there is no vertex {vertex}"),
            TreeError::EdgeCount => write!(f, "a tree has one edge fewer than it has vertices"),
            TreeError::Cycle => write!(f, "the edges are no tree: some of them form a cycle"),
        }
    }
}

impl std::error::Error for TreeError {}

/// A tree whose root is vertex 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    upwards: Vec<(usize, usize)>,
}

impl Tree {
    /// The tree on vertices `0..vertices` with these edges, each written in either direction.
    ///
    /// # Errors
    /// See [`TreeError`].
    pub fn from_edges(vertices: usize, edges: &[(usize, usize)]) -> Result<Tree, TreeError> {
        if edges.len() + 1 != vertices {
            return Err(TreeError::EdgeCount);
        }
        if let Some(&(a, b)) = edges.iter().find(|&&(a, b)| a.max(b) >= vertices) {
            return Err(TreeError::NoSuchVertex(a.max(b)));
        }
        let upwards: Vec<(usize, usize)> = peel(edges).ok_or(TreeError::Cycle)?;
        Ok(Tree { upwards })
    }

    /// Each edge as a child and its parent, after all the edges of that child's subtree.
    pub fn upwards(&self) -> &[(usize, usize)] {
        &self.upwards
    }
}
