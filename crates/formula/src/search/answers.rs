//! Terms as answers for the table's values: each as the set of the sample's rows that it gets right.

use super::conditions::Recipe;
use super::goal::{Goal, Row};
use super::mask::{Mask, Shelf};
use super::sample::Sample;
use super::terms::{Parts, Terms};
use crate::expr::Expr;
use crate::operators::{Binary, Cost, Unary};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

/// How many rows a term made of two others is tried on before the rest.
const PROBES: usize = 12;
/// The costliest term is tried with this many others, and cheaper ones with more.
const PARTNERS: usize = 20;
const MOST_JOINED: usize = 50;
/// So many pairs pass only where the rows tell terms apart too badly to be of use.
const MOST_TRIED: usize = 10_000;

/// Where scores are negative, the cheapest terms are also tried in differences with others.
const SUBTRAHENDS: usize = 20;
const MOST_DIFFERENCES: usize = 60_000;

type Probe = [u32; PROBES];
type Inverse = fn(u64, u64) -> u64;

pub fn enumerate(
    goal: &Goal,
    sample: &Sample,
    terms: &Terms,
    recurrences: &[Expr],
) -> Shelf<Recipe> {
    let mut items: Vec<(Mask, Cost, Recipe)> = Vec::new();
    let mut seen: FxHashSet<Mask> = FxHashSet::default();
    for (x, lanes) in terms.lanes.iter().enumerate() {
        let right: Mask = Mask::of(|lane| u64::from(lanes[lane]) == sample.rows[lane].value);
        if seen.insert(right) {
            items.push((right, terms.terms[x].cost, Recipe::Term(x)));
        }
    }
    let values = sample.rows.iter().map(|row| row.value).unique();
    let others = recurrences
        .iter()
        .cloned()
        .chain(joined(goal, sample, terms));
    let others = others.filter(|expr| terms.parts == Parts::All || expr.is_arithmetic());
    for expr in values.map(|value| goal.constant(value)).chain(others) {
        let is_right = |row: &Row| goal.step(&expr, row) == Some(row.value);
        let right: Mask = Mask::of(|lane| is_right(&sample.rows[lane]));
        items.push((right, expr.cost(), Recipe::Whole(expr.into())));
    }
    if sample
        .rows
        .iter()
        .any(|row| goal.is_signed() && row.value.cast_signed() < 0)
    {
        let pairs = (0..terms.lanes.len()).cartesian_product(0..terms.lanes.len().min(SUBTRAHENDS));
        for (x, y) in pairs
            .flat_map(|(x, y)| [(x, y), (y, x)])
            .take(MOST_DIFFERENCES)
        {
            let [left, right] = [x, y].map(|term| &terms.lanes[term]);
            let difference = |lane: usize| u64::from(left[lane]).wrapping_sub(right[lane].into());
            let right: Mask = Mask::of(|lane| difference(lane) == sample.rows[lane].value);
            if seen.insert(right) {
                let cost: Cost = terms.terms[x].cost + terms.terms[y].cost + 1;
                items.push((right, cost, Recipe::Difference(x, y)));
            }
        }
    }
    Shelf::new(items)
}

/// Terms one operator beyond those that there is room for, which are right on a few large rows.
fn joined(goal: &Goal, sample: &Sample, terms: &Terms) -> Vec<Expr> {
    let value = |lane: usize| sample.rows[lane].value;
    let by_value = sample
        .large
        .lanes()
        .sorted_by_key(|&lane| Reverse(value(lane)));
    // Different values rule out the most.
    let lanes = by_value
        .dedup_by(|&x, &y| value(x) == value(y))
        .take(PROBES / 2);
    let lanes: Vec<usize> = lanes
        .chain(sample.large.lanes())
        .unique()
        .take(PROBES)
        .collect();
    if lanes.len() < PROBES {
        return Vec::new();
    }
    let want: [u64; PROBES] = std::array::from_fn(|i| value(lanes[i]));
    let probe = |values: &[u32]| std::array::from_fn(|i| values[lanes[i]]);
    let probes: Vec<Probe> = terms.lanes.iter().map(|values| probe(values)).collect();
    let pairs = solved_pairs(&probes, want).chain(tried_pairs(&probes, want));
    let apply = |op: Binary, x: u64, y: u64| match op {
        Binary::Subtract => Some(x.wrapping_sub(y)).filter(|_| goal.is_signed()),
        _ => op.apply(x, y),
    };
    let is_right_elsewhere = |&(op, x, y): &(Binary, usize, usize)| {
        let at = |lane: usize| apply(op, terms.lanes[x][lane].into(), terms.lanes[y][lane].into());
        sample
            .large
            .lanes()
            .all(|lane| at(lane) == Some(value(lane)))
    };
    let pairs = pairs
        .filter(is_right_elsewhere)
        .sorted_by_key(|&(op, x, y)| op.declared().cost + terms.terms[x].cost + terms.terms[y].cost)
        .map(|(op, x, y)| match op {
            Binary::Subtract => terms.expr(x).minus(terms.expr(y)),
            _ => terms.expr(x).binary(op, terms.expr(y)),
        });
    let cheap = |op: &Unary| !matches!(op, Unary::PrimeFactors | Unary::LeastFactor);
    let wrapped = (0..probes.len())
        .cartesian_product(Unary::ALL.into_iter().filter(cheap))
        .filter(|&(x, op)| (0..PROBES).all(|i| op.apply(probes[x][i].into()) == Some(want[i])))
        .map(|(x, op)| Expr::Unary(op, terms.expr(x).into()));
    pairs
        .take(MOST_JOINED)
        .chain(wrapped.take(MOST_JOINED))
        .collect()
}

/// Where an operator can be undone, one operand and the wanted values give the other.
fn solved_pairs(
    probes: &[Probe],
    want: [u64; PROBES],
) -> impl Iterator<Item = (Binary, usize, usize)> + '_ {
    // Reversed, so that the cheapest of equals stays.
    let index: FxHashMap<&Probe, usize> =
        (0..probes.len()).rev().map(|x| (&probes[x], x)).collect();
    let inverses: [(Binary, Inverse); 4] = [
        (Binary::Add, u64::wrapping_sub),
        (Binary::Excess, u64::wrapping_add),
        (Binary::Subtract, u64::wrapping_add),
        (Binary::Xor, |x, y| x ^ y),
    ];
    (0..probes.len())
        .cartesian_product(inverses)
        .filter_map(move |(y, (op, inverse))| {
            let mut other: Probe = [0; PROBES];
            for i in 0..PROBES {
                other[i] = inverse(want[i], probes[y][i].into()).try_into().ok()?;
            }
            Some((op, *index.get(&other)?, y))
        })
}

/// The other operators, on the pairs whose two ranks have a small product.
fn tried_pairs(probes: &[Probe], want: [u64; PROBES]) -> Vec<(Binary, usize, usize)> {
    let firsts: Vec<u64> = probes.iter().map(|probe| probe[0].into()).collect();
    let goal: u64 = want[0].min(u32::MAX.into());
    let mut found: Vec<(Binary, usize, usize)> = Vec::new();
    for (x, &left) in firsts.iter().enumerate() {
        let partners: usize = firsts.len().min(firsts.len() * PARTNERS / (x + 1));
        for (y, &right) in firsts[..partners].iter().enumerate() {
            // The first row rules out nearly every pair, at the price of few divisions.
            let chances = [
                (
                    Binary::Remainder,
                    left >= goal
                        && right > goal
                        && ((left - goal) as u32).is_multiple_of(right as u32),
                ),
                (Binary::Divide, left.wrapping_sub(goal * right) < right),
                (Binary::Multiply, left * right == goal),
                (Binary::Min, left.min(right) == goal),
                (Binary::Max, left.max(right) == goal),
            ];
            let fits = |op: Binary| {
                (0..PROBES)
                    .all(|i| op.apply(probes[x][i].into(), probes[y][i].into()) == Some(want[i]))
            };
            for (op, has_chance) in chances {
                if has_chance && found.len() < MOST_TRIED && fits(op) {
                    found.push((op, x, y));
                }
            }
        }
    }

    found
}
