//! A formula as a tree. A condition has the value 1 or 0.

use crate::operators::{Binary, Cost, Property, Relation, Unary};
use crate::table::{size, Position};

/// A recurrence that shrinks by a sixth at each step ends sooner for any `u64`.
const DEEPEST: usize = 300;
/// Only some hundreds of recurrences are tried, however long they are to write.
const COSTLIEST_RECURRENCE: Cost = 7;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Constant(u64),
    /// One of the position's numbers.
    Number(usize),
    /// The middle one of three numbers.
    Median,
    Unary(Unary, Box<Expr>),
    Binary(Binary, Box<Expr>, Box<Expr>),
    Lookup(Box<Expr>, Vec<u64>),
    /// The whole formula, at a smaller position.
    Recur(Vec<Expr>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    Truth(bool),
    Compare(Relation, Box<Expr>, Box<Expr>),
    Is(Property, Box<Expr>),
    OneOf(Box<Expr>, Vec<u64>),
    Not(Box<Expr>),
    And(Box<Expr>, Box<Expr>),
    Or(Box<Expr>, Box<Expr>),
    /// Whether the table's other formula, for its values, gives 0.
    ValueIsZero(Box<Expr>),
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
            [only] => self.compare(Relation::Equal, Expr::Constant(only)),
            _ => Expr::OneOf(self.into(), members),
        }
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
            Expr::And(x, y) => Expr::Or(x.negated().into(), y.negated().into()),
            Expr::Or(x, y) => Expr::And(x.negated().into(), y.negated().into()),
            other => Expr::Not(other.into()),
        }
    }

    /// `yes` where `self` holds, and otherwise `no`; with `and` or `or` where those can say it.
    pub fn choose(self, yes: Expr, no: Expr) -> Expr {
        match (yes, no) {
            (Expr::Truth(true), Expr::Truth(false)) => self,
            (Expr::Truth(false), Expr::Truth(true)) => self.negated(),
            (Expr::Truth(true), no) => Expr::Or(self.into(), no.into()),
            (Expr::Truth(false), no) => Expr::And(self.negated().into(), no.into()),
            (yes, no @ Expr::Truth(_)) => self.negated().choose(no, yes),
            (yes @ Expr::If(..), no) if !matches!(no, Expr::If(..)) => {
                self.negated().choose(no, yes)
            }
            (yes, no) => Expr::If(self.into(), yes.into(), no.into()),
        }
    }

    pub fn children(&self) -> Vec<&Expr> {
        use Expr::*;
        match self {
            Constant(_) | Number(_) | Median | Truth(_) => vec![],
            Unary(_, x) | Lookup(x, _) | Is(_, x) | OneOf(x, _) | Not(x) | ValueIsZero(x) => {
                vec![x]
            }
            Binary(_, x, y) | Compare(_, x, y) | And(x, y) | Or(x, y) => vec![x, y],
            If(x, y, z) => vec![x, y, z],
            Recur(numbers) => numbers.iter().collect(),
        }
    }

    /// Every node, parents first.
    pub fn nodes(&self) -> Vec<&Expr> {
        let below = self.children().into_iter().flat_map(Expr::nodes);
        std::iter::once(self).chain(below).collect()
    }

    /// A copy with `new` in the place of `old`, which is one of this tree's own nodes.
    pub fn replacing(&self, old: &Expr, new: &Expr) -> Expr {
        use Expr::*;
        let copy = |x: &Expr| Box::new(x.replacing(old, new));
        match self {
            _ if std::ptr::eq(self, old) => new.clone(),
            Constant(_) | Number(_) | Median | Truth(_) | ValueIsZero(_) => self.clone(),
            Unary(op, x) => Unary(*op, copy(x)),
            Binary(op, x, y) => Binary(*op, copy(x), copy(y)),
            Lookup(x, values) => Lookup(copy(x), values.clone()),
            Recur(numbers) => Recur(numbers.iter().map(|x| *copy(x)).collect()),
            If(x, y, z) => If(copy(x), copy(y), copy(z)),
            Compare(relation, x, y) => Compare(*relation, copy(x), copy(y)),
            Is(property, x) => Is(*property, copy(x)),
            OneOf(x, members) => OneOf(copy(x), members.clone()),
            Not(x) => Not(copy(x)),
            And(x, y) => And(copy(x), copy(y)),
            Or(x, y) => Or(copy(x), copy(y)),
        }
    }

    pub fn cost(&self) -> Cost {
        use self::Binary::{Add, Distance, Excess, Max, Min, Xor};
        let own: Cost = match self {
            Expr::Constant(0) | Expr::Truth(_) | Expr::Not(_) => 0,
            Expr::Constant(1..=3) | Expr::Number(_) => 1,
            Expr::Constant(4) => 2,
            Expr::Constant(large) => 3.max(large.ilog2() / 2 + 1),
            Expr::Median => 3,
            // Piles often come in no order, so what ignores their order is cheap.
            Expr::Binary(Min | Max | Distance, x, y)
                if matches!((&**x, &**y), (Expr::Number(_), Expr::Number(_))) =>
            {
                return 2
            }
            // Problems count from 0 or from 1 as they please.
            Expr::Binary(Add | Excess, x, y)
                if matches!((&**x, &**y), (Expr::Number(_), Expr::Constant(1))) =>
            {
                return 2
            }
            Expr::Binary(op @ (Min | Max | Add | Xor), ..) if *self == Expr::of_all(*op, 3) => {
                return 3
            }
            Expr::Unary(op, _) => op.cost(),
            Expr::Binary(op, ..) => op.cost(),
            Expr::Lookup(_, list) | Expr::OneOf(_, list) => 1 + list.len() as Cost,
            Expr::Recur(numbers) => {
                let moved = numbers.iter().filter(|x| !matches!(x, Expr::Number(_)));
                return COSTLIEST_RECURRENCE.min(2 + moved.map(Expr::cost).max().unwrap_or(0));
            }
            Expr::Is(..) => Property::COST,
            Expr::Compare(..) | Expr::And(..) | Expr::Or(..) | Expr::If(..) => 1,
            Expr::ValueIsZero(_) => 2,
        };
        own + self.children().into_iter().map(Expr::cost).sum::<Cost>()
    }

    /// Whether it needs nothing beyond school arithmetic.
    pub fn is_arithmetic(&self) -> bool {
        self.nodes().into_iter().all(|node| match node {
            Expr::Binary(op, ..) => op.is_arithmetic(),
            Expr::Unary(..) | Expr::Is(..) | Expr::Recur(_) => false,
            _ => true,
        })
    }

    pub fn value(&self, at: Position) -> Option<u64> {
        self.value_given(at, &|_| None)
    }

    /// The value, where a recurrence takes what `known` gives for a position in place of its own.
    pub fn value_given(&self, at: Position, known: Known) -> Option<u64> {
        let evaluation = Evaluation {
            whole: self,
            known,
            at,
            depth: 0,
        };
        evaluation.of(self)
    }
}

type Known<'a> = &'a dyn Fn(Position) -> Option<u64>;

#[derive(Clone, Copy)]
struct Evaluation<'a> {
    whole: &'a Expr,
    known: Known<'a>,
    at: Position,
    depth: usize,
}

impl Evaluation<'_> {
    fn of(&self, expr: &Expr) -> Option<u64> {
        let holds = |condition: &Expr| Some(self.of(condition)? != 0);
        let [a, b, c] = self.at;
        Some(match expr {
            Expr::Constant(value) => *value,
            Expr::Number(index) => self.at[*index],
            Expr::Median => a.min(b).max(a.max(b).min(c)),
            Expr::Unary(op, x) => op.apply(self.of(x)?)?,
            Expr::Binary(op, x, y) => op.apply(self.of(x)?, self.of(y)?)?,
            Expr::Lookup(x, values) => *values.get(usize::try_from(self.of(x)?).ok()?)?,
            Expr::Recur(numbers) => self.recur(numbers)?,
            Expr::If(x, yes, no) => self.of(if holds(x)? { yes } else { no })?,
            Expr::Truth(truth) => (*truth).into(),
            Expr::Compare(relation, x, y) => relation.holds(self.of(x)?, self.of(y)?).into(),
            Expr::Is(property, x) => property.holds(self.of(x)?)?.into(),
            Expr::OneOf(x, members) => members.contains(&self.of(x)?).into(),
            Expr::Not(x) => (!holds(x)?).into(),
            Expr::And(x, y) => (holds(x)? && holds(y)?).into(),
            Expr::Or(x, y) => (holds(x)? || holds(y)?).into(),
            Expr::ValueIsZero(x) => (x.value(self.at)? == 0).into(),
        })
    }

    fn recur(&self, numbers: &[Expr]) -> Option<u64> {
        let mut at: Position = self.at;
        for (place, number) in at.iter_mut().zip(numbers) {
            *place = self.of(number)?;
        }
        if at == self.at || size(at) > size(self.at) || self.depth == DEEPEST {
            return None;
        }
        let depth: usize = self.depth + 1;
        (self.known)(at).or_else(|| Evaluation { at, depth, ..*self }.of(self.whole))
    }
}
