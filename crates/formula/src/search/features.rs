//! The features of lists and words: every cheap way to view a list, map its items and fold them.

use crate::expr::Expr;
use crate::lists::{Fold, Pick, Series, View};
use crate::operators::{Binary, Cost, Property, Unary};
use crate::position::Kind;
use crate::relation::Relation;
use crate::table::Table;
use itertools::Itertools;

const COSTLIEST: Cost = 8;
/// A mapping of up to this cost is tried on every view of a list.
const PLAIN_MAPPING: Cost = 5;
/// Runs and places are taken of this many of the least items.
const SINGLED_OUT: usize = 3;
/// Words are searched for patterns of up to three letters while there are at most this many.
const MOST_PATTERNS: usize = 130;
const LARGEST_MODULUS: u64 = 4;
const MOST_CONSTANTS: usize = 3;

/// What is known of one list parameter.
pub struct Source {
    kind: Kind,
    /// The list itself, or a word's letters as numbers.
    pub items: Series,
    /// The least values in `items`.
    pub values: Vec<u64>,
    letters: Vec<u8>,
}

pub fn sources(table: &Table) -> Vec<Source> {
    let lists = table
        .parameters
        .iter()
        .enumerate()
        .filter(|x| x.1.kind != Kind::Number);
    let source = |parameter: usize, kind: Kind| {
        let all = table.rows.iter().flat_map(|row| row.0.list(parameter));
        let values: Vec<u64> = all.copied().unique().sorted().collect();
        let letters: Vec<u8> = values
            .iter()
            .filter(|_| kind == Kind::Word)
            .map(|&x| x as u8)
            .collect();
        let zero: Option<u64> = match letters.first() {
            Some(_) if letters.iter().all(u8::is_ascii_digit) => Some(b'0'.into()),
            first => first.map(|&letter| letter.into()),
        };
        let views: Vec<View> = zero.map(View::Letters).into_iter().collect();
        let values = values
            .iter()
            .take(SINGLED_OUT)
            .map(|x| x - zero.unwrap_or(0));
        Source {
            kind,
            items: Series { parameter, views },
            values: values.collect(),
            letters,
        }
    };
    lists
        .map(|(parameter, x)| source(parameter, x.kind))
        .collect()
}

/// The numbers and the features, with those of one series together.
pub fn all(table: &Table) -> Vec<Expr> {
    let mut all: Vec<Expr> = table.numbers().into_iter().map(Expr::Number).collect();
    for source in sources(table) {
        let parameter: usize = source.items.parameter;
        all.push(Expr::Length(Series {
            parameter,
            views: Vec::new(),
        }));
        for length in (1..=3).filter(|&length| source.letters.len().pow(length) <= MOST_PATTERNS) {
            let patterns = (0..length)
                .map(|_| source.letters.clone())
                .multi_cartesian_product();
            all.extend(patterns.map(|letters| Expr::Occurrences(parameter, letters)));
        }
        let (mappings, tests): (Vec<Expr>, Vec<Expr>) = (mappings(table), tests(table, &source));
        for series in viewed(&source) {
            let is_ordered: bool = source.kind != Kind::Piles || series != source.items;
            all.extend(over(&series, is_ordered, &mappings, &tests));
        }
    }
    all.retain(|feature| feature.cost() <= COSTLIEST);
    all
}

fn viewed(source: &Source) -> Vec<Series> {
    use View::*;
    let items: &Series = &source.items;
    let mut all: Vec<Series> = [&[][..], &[Distinct], &[Multiplicities], &[BitCounts]]
        .map(|views| items.then(views))
        .into();
    let mut rows: Vec<Series> = vec![items.then(&[Sorted])];
    if source.kind != Kind::Piles {
        rows.insert(0, items.clone());
        all.extend([items.then(&[Runs]), items.then(&[MirrorGaps])]);
    }
    let steps = rows.iter().cartesian_product([Differences, Rises]);
    rows.extend(steps.map(|(row, view)| row.then(&[view])).collect_vec());
    rows.push(items.then(&[Distinct, Rises]));
    for &value in source.values.iter().filter(|_| source.kind != Kind::Piles) {
        let (runs, places) = (items.then(&[RunsOf(value)]), items.then(&[PlacesOf(value)]));
        rows.extend([runs.then(&[Sorted]), places.then(&[Rises])]);
        all.extend([runs, places, items.then(&[Reversed, PlacesOf(value)])]);
    }
    for row in rows
        .iter()
        .flat_map(|row| [row.clone(), row.then(&[Reversed])])
    {
        all.extend([row.then(&[Alternate(0)]), row.then(&[Alternate(1)]), row]);
    }
    all.into_iter().unique().collect()
}

fn over(series: &Series, is_ordered: bool, mappings: &[Expr], tests: &[Expr]) -> Vec<Expr> {
    let most: Cost = match series.cost() {
        0 => Cost::MAX,
        cost => COSTLIEST.saturating_sub(cost).max(PLAIN_MAPPING),
    };
    let is_cheap = |x: &&Expr| x.cost() <= most;
    let is_placed = |x: &&Expr| x.nodes().contains(&&Expr::Place);
    let mut all: Vec<Expr> = Vec::new();
    // Only the order is new in these.
    let is_reordered: bool = matches!(series.views.last(), Some(View::Sorted | View::Reversed));
    let is_new = |x: &&Expr| {
        if is_placed(x) {
            is_ordered
        } else {
            !is_reordered
        }
    };
    if !is_reordered {
        all.push(Expr::Length(series.clone()));
        let folds = [Fold::Min, Fold::Max, Fold::Gcd, Fold::BitOr];
        all.extend(folds.map(|fold| Expr::Item.over(fold, series)));
    }
    for mapping in mappings.iter().filter(is_cheap).filter(is_new) {
        let is_plain: bool = series.cost() == 0 && *mapping != Expr::Item;
        let folds = [Fold::Sum, Fold::Xor, Fold::Max, Fold::Min];
        let folds = folds.into_iter().take(if is_plain { 4 } else { 2 });
        all.extend(folds.map(|fold| mapping.clone().over(fold, series)));
    }
    let counted = tests.iter().filter(is_cheap).filter(is_new);
    all.extend(counted.map(|test| test.clone().over(Fold::Count, series)));
    if is_ordered && !matches!(series.views.last(), Some(View::Alternate(_))) {
        all.extend(Pick::ALL.map(|pick| Expr::Pick(pick, series.clone())));
        let leading = tests
            .iter()
            .filter(is_cheap)
            .flat_map(|x| [x.clone(), x.clone().negated()]);
        all.extend(leading.map(|test| test.over(Fold::Leading, series)));
    }
    all
}

/// What an item is held against: the other numbers, and the table's constants, with their sums.
fn measures(table: &Table) -> Vec<Expr> {
    let numbers = table.numbers().into_iter().map(Expr::Number);
    let constants = table
        .constants
        .iter()
        .rev()
        .filter(|&&x| x > 1)
        .take(MOST_CONSTANTS);
    let mut all: Vec<Expr> = Vec::new();
    for number in numbers.clone() {
        all.extend([number.clone(), number.with(Binary::Add, 1)]);
    }
    all.extend(
        numbers
            .array_combinations()
            .map(|[x, y]| x.binary(Binary::Add, y)),
    );
    all.extend(
        constants
            .flat_map(|&x| [x, x.saturating_add(1)])
            .map(Expr::Constant),
    );
    all
}

/// Numbers that an item may be mapped to.
fn mappings(table: &Table) -> Vec<Expr> {
    let x = || Expr::Item;
    let parity = || x().with(Binary::Remainder, 2);
    let mut all: Vec<Expr> = vec![x(), x().with(Binary::Excess, 1), x().with(Binary::Add, 1)];
    let divisors = (2..=LARGEST_MODULUS)
        .map(Expr::Constant)
        .chain(measures(table));
    for (divisor, op) in divisors
        .unique()
        .cartesian_product([Binary::Remainder, Binary::Divide])
    {
        all.extend([x(), x().with(Binary::Excess, 1)].map(|x| x.binary(op, divisor.clone())));
    }
    for pair in table
        .numbers()
        .into_iter()
        .map(Expr::Number)
        .permutations(2)
    {
        let period: Expr = pair[0].clone().binary(Binary::Add, pair[1].clone());
        all.push(
            x().binary(Binary::Remainder, period)
                .binary(Binary::Divide, pair[0].clone()),
        );
    }
    all.extend([0, 1].map(|bit| parity().equals(bit).choose(x(), Expr::Constant(0))));
    all.extend([x(), parity()].map(|x| x.binary(Binary::Multiply, Expr::Place)));
    all.push(x().binary(Binary::Excess, Expr::Place));
    all.extend(Unary::ALL.map(|op| Expr::Unary(op, x().into())));
    all
}

/// Conditions on an item.
fn tests(table: &Table, source: &Source) -> Vec<Expr> {
    let x = || Expr::Item;
    let mut all: Vec<Expr> = Vec::new();
    for modulus in 2..=LARGEST_MODULUS {
        all.extend((0..modulus).map(|rest| x().with(Binary::Remainder, modulus).equals(rest)));
    }
    let wholes = [Fold::Min, Fold::Max, Fold::Xor].map(|fold| x().over(fold, &source.items));
    let bounds = (0..=3).map(Expr::Constant).chain(measures(table)).unique();
    for (bound, relation) in
        bounds.cartesian_product([Relation::Equal, Relation::Greater, Relation::AtLeast])
    {
        all.push(x().compare(relation, bound));
    }
    let places = [Expr::Place, Expr::Place.with(Binary::Add, 1)];
    all.extend(
        wholes
            .into_iter()
            .chain(places)
            .map(|other| x().compare(Relation::Equal, other)),
    );
    for modulus in measures(table) {
        let rest: Expr = x().binary(Binary::Remainder, modulus);
        all.push(rest.clone().equals(0).negated());
        for number in table.numbers() {
            all.push(
                rest.clone()
                    .compare(Relation::AtLeast, Expr::Number(number)),
            );
        }
    }
    all.extend(Property::ALL.map(|property| Expr::Is(property, x().into())));
    all
}
