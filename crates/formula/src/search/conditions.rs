//! Every cheap condition, as the set of the sample's rows where it holds.

use super::goal::Goal;
use super::mask::{Mask, Shelf};
use super::sample::Sample;
use super::terms::{Lanes, Parts, Terms, TABULATED};
use crate::expr::Expr;
use crate::operators::{Cost, Property};
use crate::relation::Relation;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet, FxHasher};
use std::hash::Hasher;

/// How many pairs of terms are compared for each term that there is.
const PAIRS_PER_TERM: usize = 8;
/// Fewer rows than this are met by too many equations.
const FEWEST_FOR_EQUATION: u32 = 8;

/// Equations are sought for each value, if there are no more than a win, a loss and a draw.
const MOST_OUTCOMES: usize = 3;

/// Comparing a term that is never above `TINY`, as in `a mod 2 < b`, hides a split into cases.
/// It costs `TRICK` more, so that the cases are spelt out where they can be.
const TINY: u64 = 3;
const TRICK: Cost = 5;

#[derive(Clone)]
pub enum Recipe {
    Term(usize),
    Difference(usize, usize),
    Compare(Relation, usize, usize),
    Is(Property, usize, bool),
    Whole(Box<Expr>),
}

impl Recipe {
    pub fn expr(&self, terms: &Terms) -> Expr {
        match *self {
            Recipe::Term(x) => terms.expr(x),
            Recipe::Difference(x, y) => terms.expr(x).minus(terms.expr(y)),
            Recipe::Compare(relation, x, y) => terms.expr(x).compare(relation, terms.expr(y)),
            Recipe::Is(property, x, true) => Expr::Is(property, terms.expr(x).into()),
            Recipe::Is(property, x, false) => Recipe::Is(property, x, true).expr(terms).negated(),
            Recipe::Whole(ref expr) => (**expr).clone(),
        }
    }

    fn negated(&self) -> Recipe {
        match *self {
            Recipe::Term(x) => Recipe::Compare(Relation::Equal, x, 0),
            Recipe::Difference(x, y) => Recipe::Compare(Relation::Equal, x, y),
            Recipe::Compare(relation, x, y) => Recipe::Compare(relation.negated(), x, y),
            Recipe::Is(property, x, holds) => Recipe::Is(property, x, !holds),
            Recipe::Whole(ref expr) => Recipe::Whole(expr.clone().negated().into()),
        }
    }
}

struct Conditions<'a> {
    terms: &'a Terms,
    items: Vec<(Mask, Cost, Recipe)>,
    /// Fingerprints, which take a quarter of the room of masks.
    seen: FxHashSet<u64>,
}

/// The conditions, each next to its negation. The first two are `true` and `false`.
pub fn enumerate(
    goal: &Goal,
    sample: &Sample,
    terms: &Terms,
    recurrences: &[Expr],
    most_terms: usize,
    bound: Cost,
) -> Shelf<Recipe> {
    let mut conditions = Conditions {
        terms,
        items: Vec::new(),
        seen: FxHashSet::default(),
    };
    conditions.add(Mask::ALL, 0, Recipe::Whole(Expr::Truth(true).into()));
    let mut pairs_left: usize = most_terms * PAIRS_PER_TERM;
    for cost in 2..bound {
        conditions.add_comparisons(cost, &mut pairs_left);
        if terms.parts == Parts::All && pairs_left > 0 && cost > Property::COST {
            conditions.add_properties(cost);
        }
    }
    let values: Vec<u64> = sample.rows.iter().map(|row| row.value).unique().collect();
    for &value in values.iter().filter(|_| values.len() <= MOST_OUTCOMES) {
        let holds: Mask = Mask::of(|lane| sample.rows[lane].value == value);
        conditions.add_equations(
            holds & sample.large,
            !holds & sample.large,
            !goal.is_condition,
        );
    }
    for recur in recurrences.iter().filter(|_| goal.is_condition) {
        let mask: Mask = Mask::of(|lane| goal.step(recur, &sample.rows[lane]) == Some(1));
        conditions.add(mask, recur.cost(), Recipe::Whole(recur.clone().into()));
    }
    Shelf::new(conditions.items)
}

impl Conditions<'_> {
    fn add(&mut self, mask: Mask, cost: Cost, recipe: Recipe) {
        if self
            .seen
            .insert(if mask.has(0) { mask } else { !mask }.fingerprint())
        {
            let negated: Recipe = recipe.negated();
            self.items
                .extend([(mask, cost, recipe), (!mask, cost, negated)]);
        }
    }

    fn add_comparisons(&mut self, cost: Cost, pairs_left: &mut usize) {
        let terms: &Terms = self.terms;
        for lesser in 0..=(cost - 1) / 2 {
            let greater: Cost = cost - 1 - lesser;
            for (y, x) in terms
                .costing(lesser)
                .cartesian_product(terms.costing(greater))
            {
                // Every term is compared with 0, however many pairs there have been.
                if lesser > 0 && *pairs_left == 0 {
                    return;
                }
                if greater > lesser || x < y {
                    *pairs_left = pairs_left.saturating_sub(1);
                    let (x, y) = if terms.terms[x].is_constant {
                        (y, x)
                    } else {
                        (x, y)
                    };
                    self.compare(x, y, cost);
                }
            }
        }
    }

    fn compare(&mut self, x: usize, y: usize, cost: Cost) {
        let (left, right): (&Lanes, &Lanes) = (&self.terms.lanes[x], &self.terms.lanes[y]);
        let equal: Mask = Mask::of(|lane| left[lane] == right[lane]);
        let less: Mask = Mask::of(|lane| (left[lane] as i32) < right[lane] as i32);
        let [is_left_tiny, is_right_tiny] =
            [x, y].map(|term| self.terms.terms[term].ceiling <= TINY);
        let price = |is_trick: bool| {
            if is_trick && !self.terms.terms[y].is_constant {
                cost + TRICK
            } else {
                cost
            }
        };
        let (equal_cost, order_cost) = (
            price(is_left_tiny != is_right_tiny),
            price(is_left_tiny || is_right_tiny),
        );
        self.add(equal, equal_cost, Recipe::Compare(Relation::Equal, x, y));
        self.add(
            less ^ equal,
            order_cost,
            Recipe::Compare(Relation::AtMost, x, y),
        );
        self.add(less, order_cost, Recipe::Compare(Relation::Less, x, y));
    }

    fn add_properties(&mut self, cost: Cost) {
        for property in Property::ALL {
            let mut known: Vec<Option<bool>> = vec![None; TABULATED];
            for x in self.terms.costing(cost - Property::COST) {
                let holds = |&value: &u32| {
                    let known: &mut Option<bool> = known.get_mut(value as usize)?;
                    *known = known.or_else(|| property.holds(value.into()));
                    *known
                };
                let holds: Option<Vec<bool>> = self.terms.lanes[x].iter().map(holds).collect();
                if let Some(holds) = holds {
                    self.add(
                        Mask::of(|lane| holds[lane]),
                        cost,
                        Recipe::Is(property, x, true),
                    );
                }
            }
        }
    }

    /// Meets in the middle: terms that are equal all over `within` hash alike there, so that
    /// equations between two costly terms are found without trying every pair.
    fn add_equations(&mut self, within: Mask, outside: Mask, has_draws: bool) {
        if within.count() < FEWEST_FOR_EQUATION {
            return;
        }
        let lanes: Vec<usize> = within.lanes().collect();
        let mut cheapest: FxHashMap<u64, usize> = FxHashMap::default();
        for (x, values) in self.terms.lanes.iter().enumerate() {
            let mut hasher = FxHasher::default();
            lanes
                .iter()
                .for_each(|&lane| hasher.write_u32(values[lane]));
            let y: usize = *cheapest.entry(hasher.finish()).or_insert(x);
            let equal: Mask = Mask::of(|lane| values[lane] == self.terms.lanes[y][lane]);
            if (equal & outside).count() * 2 < outside.count() {
                let cost: Cost = self.terms.terms[x].cost + self.terms.terms[y].cost + 1;
                self.add(equal, cost, Recipe::Compare(Relation::Equal, x, y));
                if has_draws {
                    self.compare(x, y, cost);
                }
            }
        }
    }
}
