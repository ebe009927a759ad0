//! Conditions or answers as masks, in a list that is quick to search.

use super::mask::Mask;
use super::terms::Terms;
use crate::expr::Expr;
use crate::operators::{Cost, Property};
use crate::relation::Relation;

/// How to make a formula of terms, which are known by their indexes.
pub enum Recipe {
    Term(usize),
    Difference(usize, usize),
    Compare(Relation, usize, usize),
    Is(Property, usize),
    Whole(Box<Expr>),
    /// The negation of the one before it on the shelf.
    Opposite,
}

/// Masks in order of cost, each with the recipe for its formula.
pub struct Shelf {
    /// Most masks fail on their first word, so those lie together.
    first_words: Vec<u64>,
    pub masks: Vec<Mask>,
    pub costs: Vec<Cost>,
    recipes: Vec<Recipe>,
}

impl Shelf {
    pub fn new(mut items: Vec<(Mask, Cost, Recipe)>) -> Shelf {
        items.sort_by_cached_key(|item| u64::from(item.1));
        Shelf {
            first_words: items.iter().map(|item| item.0 .0[0]).collect(),
            masks: items.iter().map(|item| item.0).collect(),
            costs: items.iter().map(|item| item.1).collect(),
            recipes: items.into_iter().map(|item| item.2).collect(),
        }
    }

    pub fn expr(&self, index: usize, terms: &Terms) -> Expr {
        match self.recipes[index] {
            Recipe::Term(x) => terms.expr(x),
            Recipe::Difference(x, y) => terms.expr(x).minus(terms.expr(y)),
            Recipe::Compare(relation, x, y) => terms.expr(x).compare(relation, terms.expr(y)),
            Recipe::Is(property, x) => Expr::Is(property, terms.expr(x).into()),
            Recipe::Whole(ref expr) => (**expr).clone(),
            Recipe::Opposite => self.expr(index - 1, terms).negated(),
        }
    }

    pub fn count_below(&self, bound: Cost) -> usize {
        self.costs.partition_point(|&cost| cost < bound)
    }

    /// Those of the first `count` masks that are the same as `want` within `care`.
    pub fn matching(
        &self,
        want: Mask,
        care: Mask,
        count: usize,
    ) -> impl Iterator<Item = usize> + '_ {
        let words = self.first_words[..count].iter().enumerate();
        words
            .filter(move |(_, &word)| (word ^ want.0[0]) & care.0[0] == 0)
            .map(|(index, _)| index)
            .filter(move |&index| (self.masks[index] ^ want) & care == Mask::NONE)
    }
}
