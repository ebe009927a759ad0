//! Every cheap term, cheapest first. Of those that agree on the sample, only the first is kept.

use super::goal::Goal;
use super::mask::LANES;
use super::recurrences;
use super::sample::{Sample, LARGEST_LANE};
use crate::bounds::{binary_ceiling, unary_ceiling, PROMISED};
use crate::expr::Expr;
use crate::operators::{Binary, Cost, Unary};
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};
use std::hash::BuildHasher;
use std::ops::Range;

const LARGEST_CONSTANT: u64 = 10;
const COSTLIEST: Cost = 14;
/// Functions of one number are tabulated this far, and not tried on larger operands.
pub const TABULATED: usize = 1 << 16;

pub type Lanes = [u32; LANES];

enum Node {
    Leaf(Expr),
    Unary(Unary, usize),
    Binary(Binary, usize, usize),
}

pub struct Term {
    node: Node,
    pub cost: Cost,
    /// The most that it can be for numbers up to `PROMISED`.
    pub ceiling: u64,
    pub is_constant: bool,
}

/// Which operators may be used.
#[derive(Clone, Copy, PartialEq)]
pub enum Parts {
    Arithmetic,
    All,
}

pub struct Terms {
    pub parts: Parts,
    pub terms: Vec<Term>,
    pub lanes: Vec<Lanes>,
    seen: FxHashSet<u64>,
    most: usize,
}

impl Terms {
    /// At most `most` terms, each cheaper than `bound`. Each of the `hints` costs as much as a number.
    pub fn enumerate(
        goal: &Goal,
        sample: &Sample,
        hints: &[Expr],
        parts: Parts,
        most: usize,
        bound: Cost,
    ) -> Terms {
        let mut terms = Terms {
            parts,
            terms: Vec::new(),
            lanes: Vec::with_capacity(most),
            seen: FxHashSet::default(),
            most,
        };
        let mut leaves: Vec<Expr> = leaves(goal);
        leaves.retain(|leaf| parts == Parts::All || leaf.is_arithmetic());
        for cost in 0..bound.min(COSTLIEST) {
            let hints = hints.iter().filter(|_| cost == 1);
            for leaf in leaves
                .iter()
                .filter(|leaf| leaf.cost() == cost)
                .chain(hints)
            {
                terms.add_leaf(leaf, cost, goal, sample);
            }
            if terms.add_all(cost).is_none() {
                break;
            }
        }
        terms
    }

    pub fn costing(&self, cost: Cost) -> Range<usize> {
        let below = |bound: Cost| self.terms.partition_point(|term| term.cost < bound);
        below(cost)..below(cost + 1)
    }

    pub fn expr(&self, index: usize) -> Expr {
        match self.terms[index].node {
            Node::Leaf(ref leaf) => leaf.clone(),
            Node::Unary(op, x) => Expr::Unary(op, self.expr(x).into()),
            Node::Binary(op, x, y) => self.expr(x).binary(op, self.expr(y)),
        }
    }

    fn add_leaf(&mut self, leaf: &Expr, cost: Cost, goal: &Goal, sample: &Sample) {
        // A recurrence has no value at the smallest positions, which will be exceptions.
        let value = |lane: usize| goal.step(leaf, sample.rows[lane].0).unwrap_or(0);
        let lanes: Lanes = std::array::from_fn(|lane| value(lane).try_into().unwrap_or(u32::MAX));
        let ceiling: u64 = leaf.value([PROMISED, PROMISED, PROMISED]).unwrap_or(0);
        let ceiling: u64 = match leaf {
            Expr::Constant(_) => ceiling,
            _ => ceiling.max(PROMISED),
        };
        self.add(Node::Leaf(leaf.clone()), cost, ceiling, &lanes);
    }

    /// Adds the terms of one cost; `None` once there is no more room.
    fn add_all(&mut self, cost: Cost) -> Option<()> {
        let mut out: Lanes = [0; LANES];
        let has_all: bool = self.parts == Parts::All;
        for op in Unary::ALL
            .into_iter()
            .filter(|op| has_all && op.cost() < cost)
        {
            let mut known: Vec<Option<u32>> = vec![None; TABULATED];
            for x in self.costing(cost - op.cost()) {
                let ceiling = unary_ceiling(op, self.terms[x].ceiling);
                if let Some(ceiling) = ceiling.filter(|_| !self.terms[x].is_constant) {
                    if apply_unary(op, &self.lanes[x], &mut known, &mut out).is_some() {
                        self.add(Node::Unary(op, x), cost, ceiling, &out)?;
                    }
                }
            }
        }
        // Room may run out, so the likeliest come first: those with one simple operand.
        for lesser in 1..cost {
            for op in Binary::ALL
                .into_iter()
                .filter(|op| has_all || op.is_arithmetic())
            {
                let Some(greater) = cost
                    .checked_sub(op.cost() + lesser)
                    .filter(|&c| c >= lesser)
                else {
                    continue;
                };
                for (y, x) in self
                    .costing(lesser)
                    .cartesian_product(self.costing(greater))
                {
                    if greater > lesser || x <= y {
                        self.add_binary(op, x, y, cost, &mut out)?;
                        if !op.commutes() {
                            self.add_binary(op, y, x, cost, &mut out)?;
                        }
                    }
                }
            }
        }
        Some(())
    }

    fn add_binary(
        &mut self,
        op: Binary,
        x: usize,
        y: usize,
        cost: Cost,
        out: &mut Lanes,
    ) -> Option<()> {
        let (left, right): (&Term, &Term) = (&self.terms[x], &self.terms[y]);
        let is_worth_trying: bool = !(left.is_constant && right.is_constant);
        match binary_ceiling(op, left.ceiling, right.ceiling) {
            Some(ceiling)
                if is_worth_trying && apply_binary(op, &self.lanes[x], &self.lanes[y], out) =>
            {
                self.add(Node::Binary(op, x, y), cost, ceiling, out)
            }
            _ => Some(()),
        }
    }

    fn add(&mut self, node: Node, cost: Cost, ceiling: u64, lanes: &Lanes) -> Option<()> {
        let is_constant: bool = matches!(node, Node::Leaf(Expr::Constant(_)));
        let fits: bool = lanes.iter().fold(0, |all, x| all | x) <= LARGEST_LANE;
        let varies: bool = lanes.iter().any(|&x| x != lanes[0]);
        if fits && (varies || is_constant) && self.seen.insert(FxBuildHasher.hash_one(lanes)) {
            self.lanes.push(*lanes);
            self.terms.push(Term {
                node,
                cost,
                ceiling,
                is_constant,
            });
        }
        (self.terms.len() < self.most).then_some(())
    }
}

fn leaves(goal: &Goal) -> Vec<Expr> {
    let count: usize = goal.numbers();
    let mut leaves: Vec<Expr> = (0..count).map(Expr::Number).collect();
    leaves.extend((0..=LARGEST_CONSTANT).map(Expr::Constant));
    for op in [Binary::Add, Binary::Excess] {
        leaves.extend((0..count).map(|x| Expr::Number(x).with(op, 1)));
    }
    let pairs: Vec<[usize; 2]> = (0..count)
        .array_combinations()
        .filter(|&[x, y]| goal.is_symmetric_in(x, y))
        .collect();
    for &[x, y] in &pairs {
        let ops = [Binary::Min, Binary::Max, Binary::Distance];
        leaves.extend(ops.map(|op| Expr::Number(x).binary(op, Expr::Number(y))));
    }
    if pairs.len() == 3 {
        let ops = [Binary::Min, Binary::Max, Binary::Add, Binary::Xor];
        leaves.extend(ops.map(|op| Expr::of_all(op, count)));
        leaves.push(Expr::Median);
    }
    if !goal.is_condition {
        leaves.extend(recurrences::simplest(count));
    }
    leaves
}

fn apply_unary(op: Unary, x: &Lanes, known: &mut [Option<u32>], out: &mut Lanes) -> Option<()> {
    for (out, &x) in out.iter_mut().zip(x) {
        let known: &mut Option<u32> = known.get_mut(x as usize)?;
        *out = *known.get_or_insert_with(|| op.apply(x.into()).unwrap_or(0) as u32);
    }
    Some(())
}

/// `Binary::apply` on every lane, in loops that vectorise. False if it divides by zero.
fn apply_binary(op: Binary, x: &Lanes, y: &Lanes, out: &mut Lanes) -> bool {
    fn each(x: &Lanes, y: &Lanes, out: &mut Lanes, op: impl Fn(u32, u32) -> u32) {
        for lane in 0..LANES {
            out[lane] = op(x[lane], y[lane]);
        }
    }
    match op {
        Binary::Remainder | Binary::Divide if y.contains(&0) => return false,
        Binary::Remainder => each(x, y, out, |x, y| x % y),
        Binary::Divide => each(x, y, out, |x, y| x / y),
        Binary::Add => each(x, y, out, u32::wrapping_add),
        Binary::Excess | Binary::Subtract => each(x, y, out, u32::saturating_sub),
        Binary::Multiply => each(x, y, out, u32::saturating_mul),
        Binary::Xor => each(x, y, out, |x, y| x ^ y),
        Binary::Min => each(x, y, out, u32::min),
        Binary::Max => each(x, y, out, u32::max),
        Binary::Distance => each(x, y, out, u32::abs_diff),
        Binary::BitAnd => each(x, y, out, |x, y| x & y),
        Binary::BitOr => each(x, y, out, |x, y| x | y),
        Binary::Gcd => each(x, y, out, |x, y| {
            crate::numbers::gcd(x.into(), y.into()) as u32
        }),
    }
    true
}
