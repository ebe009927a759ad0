//! A formula as a tree. A condition has the value 1 or 0.

use crate::lists::{Fold, Pick, Series};
use crate::operators::{Binary, Property, Unary};
use crate::relation::Relation;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Expr {
    Constant(u64),
    /// One of the position's numbers.
    Number(usize),
    /// The middle one of three numbers.
    Median(Vec<Expr>),
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<Expr>, Box<Expr>),
    Lookup(Box<Expr>, Vec<u64>),
    /// The whole formula, at a smaller position.
    Recur(Vec<Expr>),
    /// Another formula, of these numbers: the Grundy value of the position, or of an item.
    Call(Box<Expr>, Vec<Expr>),
    Length(Series),
    Pick(Pick, Series),
    Fold(Fold, Series, Box<Expr>),
    /// How often these letters stand together in a word, with overlaps.
    Occurrences(usize, Vec<u64>),
    /// Within a fold, the item.
    Item,
    /// Within a fold, the item's place, from 0.
    Place,
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    Truth(bool),
    Compare(Relation, Box<Expr>, Box<Expr>),
    Is(Property, Box<Expr>),
    OneOf(Box<Expr>, Vec<u64>),
    Not(Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
}

impl Expr {
    pub fn binary(self, op: Binary, right: Expr) -> Expr {
        Expr::Binary(op, self.into(), right.into())
    }

    /// `self` and a constant under `op`, which is left out where it changes nothing.
    pub fn with(self, op: Binary, constant: u64) -> Expr {
        match (op, constant) {
            (Binary::Add | Binary::Excess, 0) | (Binary::Multiply | Binary::Divide, 1) => self,
            _ => self.binary(op, Expr::Constant(constant)),
        }
    }

    pub fn compare(self, relation: Relation, right: Expr) -> Expr {
        Expr::Compare(relation, self.into(), right.into())
    }

    pub fn one_of(self, members: Vec<u64>) -> Expr {
        match members[..] {
            [] => Expr::Truth(false),
            [only] => self.equals(only),
            _ => Expr::OneOf(self.into(), members),
        }
    }

    /// A score, which may be negative.
    pub fn signed(value: i64) -> Expr {
        let size = Expr::Constant(value.unsigned_abs());
        if value < 0 {
            Expr::Constant(0).minus(size)
        } else {
            size
        }
    }

    pub fn minus(self, right: Expr) -> Expr {
        self.binary(Binary::Difference, right)
    }

    pub fn and(self, right: Expr) -> Expr {
        Expr::And(self.into(), right.into())
    }

    pub fn or(self, right: Expr) -> Expr {
        Expr::Or(self.into(), right.into())
    }

    pub fn equals(self, constant: u64) -> Expr {
        self.compare(Relation::Equal, Expr::Constant(constant))
    }

    /// `self`, which is a formula of an item, folded over `series`.
    pub fn over(self, fold: Fold, series: &Series) -> Expr {
        Expr::Fold(fold, series.clone(), self.into())
    }

    /// The first `count` of a position's numbers.
    pub fn numbers(count: usize) -> Vec<Expr> {
        (0..count).map(Expr::Number).collect()
    }

    /// All of a position's `count` numbers, joined by `op`.
    pub fn of_all(op: Binary, count: usize) -> Expr {
        (1..count).fold(Expr::Number(0), |all, i| all.binary(op, Expr::Number(i)))
    }

    pub fn negated(self) -> Expr {
        match self {
            Expr::Truth(truth) => Expr::Truth(!truth),
            Expr::Compare(relation, x, y) => Expr::Compare(relation.negated(), x, y),
            Expr::Not(inner) => *inner,
            Expr::And(x, y) => x.negated().or(y.negated()),
            Expr::Or(x, y) => x.negated().and(y.negated()),
            other => Expr::Not(other.into()),
        }
    }

    /// `yes` where `self` holds, and otherwise `no`; with `and` or `or` where those can say it.
    pub fn choose(self, yes: Expr, no: Expr) -> Expr {
        match (yes, no) {
            (Expr::Truth(true), Expr::Truth(false)) => self,
            (Expr::Truth(false), Expr::Truth(true)) => self.negated(),
            (Expr::Truth(true), no) => self.or(no),
            (Expr::Truth(false), no) => self.negated().and(no),
            (yes, no @ Expr::Truth(_)) => self.negated().choose(no, yes),
            (yes @ Expr::If(..), no) if !matches!(no, Expr::If(..)) => {
                self.negated().choose(no, yes)
            }
            (yes, no) => Expr::If(self.into(), yes.into(), no.into()),
        }
    }

    /// The formula that a `Call` calls is none of its children.
    pub fn children(&self) -> Vec<&Expr> {
        use Expr::*;
        match self {
            Constant(_) | Number(_) | Truth(_) | Item | Place => vec![],
            Length(_) | Pick(..) | Occurrences(..) => vec![],
            Unary(_, x) | Lookup(x, _) | Is(_, x) | OneOf(x, _) | Not(x) | Fold(_, _, x) => vec![x],
            Binary(_, x, y) | Compare(_, x, y) | And(x, y) | Or(x, y) => vec![x, y],
            If(x, y, z) => vec![x, y, z],
            Recur(numbers) | Call(_, numbers) | Median(numbers) => numbers.iter().collect(),
        }
    }

    /// Every node, parents first.
    pub fn nodes(&self) -> Vec<&Expr> {
        let mut nodes: Vec<&Expr> = vec![self];
        for child in self.children() {
            nodes.append(&mut child.nodes());
        }
        nodes
    }

    /// A copy, but with what `change` gives for a node in the place of that node.
    pub fn changed(&self, change: &dyn Fn(&Expr) -> Option<Expr>) -> Expr {
        use Expr::*;
        let copy = |x: &Expr| Box::new(x.changed(change));
        let copies = |all: &[Expr]| all.iter().map(|x| x.changed(change)).collect();
        change(self).unwrap_or_else(|| match self {
            Constant(_) | Number(_) | Truth(_) | Item | Place => self.clone(),
            Length(_) | Pick(..) | Occurrences(..) => self.clone(),
            Median(numbers) => Median(copies(numbers)),
            Unary(op, x) => Unary(*op, copy(x)),
            Binary(op, x, y) => Binary(*op, copy(x), copy(y)),
            Lookup(x, values) => Lookup(copy(x), values.clone()),
            Recur(numbers) => Recur(copies(numbers)),
            Call(callee, numbers) => Call(callee.clone(), copies(numbers)),
            Fold(fold, series, x) => Fold(*fold, series.clone(), copy(x)),
            If(x, y, z) => If(copy(x), copy(y), copy(z)),
            Compare(relation, x, y) => Compare(*relation, copy(x), copy(y)),
            Is(property, x) => Is(*property, copy(x)),
            OneOf(x, members) => OneOf(copy(x), members.clone()),
            Not(x) => Not(copy(x)),
            And(x, y) => And(copy(x), copy(y)),
            Or(x, y) => Or(copy(x), copy(y)),
        })
    }

    /// Whether it makes a number of a list or a word.
    pub fn is_feature(&self) -> bool {
        self.series().is_some() || matches!(self, Expr::Occurrences(..))
    }

    pub fn has_features(&self) -> bool {
        self.nodes().into_iter().any(Expr::is_feature)
    }

    /// The list that a feature is of.
    pub fn series(&self) -> Option<&Series> {
        match self {
            Expr::Length(series) | Expr::Pick(_, series) | Expr::Fold(_, series, _) => Some(series),
            _ => None,
        }
    }

    /// The most calls to itself that one step can make.
    pub fn recursions(&self) -> usize {
        match self {
            Expr::Recur(_) => 1,
            Expr::If(test, yes, no) => test.recursions() + yes.recursions().max(no.recursions()),
            _ => self.children().into_iter().map(Expr::recursions).sum(),
        }
    }
}
