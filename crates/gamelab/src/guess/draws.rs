//! Random inputs, in the shapes at which formulas tend to fail. They are the same on every run.

use super::rows::{self, Input};
use fastrand::Rng;
use itertools::Itertools;
use rules::{Kind, Script, Value};

/// No row is drawn longer than this.
const LONGEST: usize = 5_000;
const LARGEST_BASE: i64 = 12;

/// How large a drawn input is.
#[derive(Clone, Copy)]
pub struct Scale {
    pub largest: i64,
    pub length: usize,
}

pub struct Draws<'a> {
    script: &'a Script,
    pub random: Rng,
    /// Numbers that mean something to the rules.
    pub notable: Vec<i64>,
}

impl Draws<'_> {
    pub fn new(script: &Script, seed: u64) -> Draws<'_> {
        Draws {
            script,
            random: Rng::with_seed(seed),
            notable: Vec::new(),
        }
    }

    pub fn one_of<T: Clone>(&mut self, all: &[T]) -> Option<T> {
        self.random.choice(all).cloned()
    }

    /// `base` with some of its values drawn anew, or else all. The rest keep it valid where few are.
    pub fn input(&mut self, base: &[Value], scale: Scale) -> Input {
        let keeps_some: bool = base.len() > 1 && self.random.bool();
        let mut earlier: Vec<i64> = Vec::new();
        let mut input: Input = Vec::new();
        for (parameter, old) in self.script.parameters().iter().zip(base) {
            let value: Value = match &parameter.kind {
                _ if keeps_some && self.random.bool() => old.clone(),
                Kind::Number { min, max } => {
                    Value::Number(self.number(scale.largest, &earlier).min(*max).max(*min))
                }
                Kind::List { min, max } | Kind::Piles { min, max } => {
                    Value::List(self.row((*min).max(0), *max, scale))
                }
                Kind::Word { letters } => {
                    let places: Vec<i64> = self.row(
                        0,
                        letters.len() as i64 - 1,
                        Scale {
                            largest: i64::MAX,
                            ..scale
                        },
                    );
                    // Rules look for patterns, and a long one is rare unless it repeats.
                    let period: usize = match self.random.usize(2..20) {
                        short @ 2..=4 => short,
                        _ => places.len(),
                    };
                    let places = places.iter().take(period).cycle().take(places.len());
                    Value::Word(places.map(|&place| letters[place as usize]).collect())
                }
            };
            earlier.extend(
                rows::extent(std::slice::from_ref(&value))
                    .iter()
                    .map(|x| x.0.max(x.1 as i64)),
            );
            input.push(value);
        }
        input
    }

    /// `input` with `number` as the parameter at `index`, or as one of its items, or as its length.
    pub fn holding(&mut self, mut input: Input, index: usize, number: i64) -> Input {
        let length: Option<usize> = usize::try_from(number).ok().filter(|&x| x <= LONGEST);
        match (&mut input[index], length) {
            (Value::Number(old), _) => *old = number,
            (Value::List(items), Some(length)) if self.random.u8(..3) == 0 => {
                *items = items.iter().copied().cycle().take(length).collect();
            }
            (Value::List(items), _) => {
                for _ in 0..self.random.usize(1..=2) {
                    let place: usize = self.random.usize(..items.len());
                    items[place] = number;
                }
            }
            (Value::Word(word), Some(length)) => {
                *word = word.chars().cycle().take(length).collect()
            }
            (Value::Word(_), None) => {}
        }
        input
    }

    /// `input` with its piles sorted, if it is valid; or else with its numbers in order, if that is.
    pub fn valid(&self, mut input: Input) -> Option<Input> {
        for (value, parameter) in input.iter_mut().zip(self.script.parameters()) {
            if let (Value::List(items), Kind::Piles { .. }) = (value, &parameter.kind) {
                items.sort_unstable();
            }
        }
        let is_valid = |input: &Input| {
            rows::position(input).is_some() && self.script.is_valid(input).unwrap_or(false)
        };
        if is_valid(&input) {
            return Some(input);
        }
        for value in &mut input {
            if let Value::List(items) = value {
                items.sort_unstable();
            }
        }
        let rising: Input = input.iter().cloned().sorted().collect();
        let falling: Input = rising.iter().rev().cloned().collect();
        let are_numbers: bool = input.iter().all(|value| matches!(value, Value::Number(_)));
        let orders: Vec<Input> = if are_numbers {
            vec![rising, falling]
        } else {
            vec![input]
        };
        orders.into_iter().find(is_valid)
    }

    /// A number of about the size of `largest` or less, which may be tied to `earlier` ones.
    fn number(&mut self, largest: i64, earlier: &[i64]) -> i64 {
        let (x, y) = (self.one_of(earlier), self.one_of(earlier));
        let notable: Option<i64> = self.random.choice(&self.notable).copied();
        let near: i64 = self.random.i64(-2..=2) * i64::from(self.random.bool());
        let centre: i64 = match (self.random.u8(..16), x.zip(y), notable) {
            (0..=2, Some((x, _)), _) => x,
            (3, Some((x, y)), _) => x.saturating_add(y),
            (4, Some((x, y)), _) => x ^ y,
            (5, Some((x, _)), _) => {
                x.saturating_mul(self.random.i64(2..=4)) / self.random.i64(1..=4)
            }
            (6, Some((x, _)), Some(notable)) => x.saturating_add(notable),
            (7, Some((x, _)), Some(notable)) => notable.saturating_sub(x).saturating_abs(),
            (8..=9, _, Some(notable)) => notable,
            (10, _, Some(notable)) => largest / notable.max(1) * notable,
            (11, _, _) => {
                let base: i64 = self.random.i64(2..=LARGEST_BASE);
                base.pow(largest.max(1).ilog(base))
            }
            (12, _, _) => self.random.i64(0..=largest.isqrt()).pow(2),
            (13..=14, _, _) => self.any_size(largest),
            _ => self.random.i64(0..=largest),
        };
        let centre: i64 = if centre > largest {
            self.random.i64(0..=largest)
        } else {
            centre
        };
        (centre + near).clamp(0, largest)
    }

    /// A number up to `largest`, with as many digits as any other.
    pub fn any_size(&mut self, largest: i64) -> i64 {
        let most: i64 = largest >> self.random.u32(0..=largest.max(1).ilog2());
        self.random.i64(most / 2..=most)
    }

    fn row(&mut self, min: i64, max: i64, Scale { largest, length }: Scale) -> Vec<i64> {
        let top: i64 = largest.max(min.saturating_add(1)).min(max).max(min);
        let is_mixed: bool = self.random.u8(..4) == 0;
        let mut items: Vec<i64> = Vec::new();
        for _ in 0..length {
            let item: i64 = if is_mixed {
                self.number(top, &items)
            } else {
                self.random.i64(min..=top)
            };
            items.push(item.max(min));
        }
        let (half, any): (usize, i64) = (length / 2, items[self.random.usize(..length)]);
        match self.random.u8(..20) {
            0 => (0..half).for_each(|i| items[length - 1 - i] = items[i]),
            1 => (0..half).for_each(|i| items[2 * i + 1] = items[2 * i]),
            2 => items.sort_unstable(),
            3 => items = items.into_iter().unique().collect(),
            4 => {
                items = (min..=max)
                    .take(length)
                    .sorted_by_cached_key(|_| self.random.u32(..))
                    .collect()
            }
            5 => items
                .iter_mut()
                .for_each(|x| *x = if self.random.u8(..4) == 0 { *x } else { min }),
            6 => items
                .iter_mut()
                .for_each(|x| *x = if self.random.u8(..4) == 0 { *x } else { any }),
            7 => items[..self.random.usize(..=length)].fill(min),
            8 => {
                let step: i64 = self.random.i64(2..=3);
                items
                    .iter_mut()
                    .for_each(|x| *x = any + (*x - any) / step * step);
            }
            9 => (1..length).for_each(|i| {
                items[i] = if self.random.u8(..3) == 0 {
                    items[i]
                } else {
                    items[i - 1]
                }
            }),
            10 => {
                let others: i64 = items[1..].iter().copied().fold(0, i64::saturating_add);
                items[0] = others
                    .saturating_add(self.random.i64(-1..=2))
                    .min(top.saturating_mul(3))
                    .min(max)
                    .max(min);
            }
            _ => {}
        }
        items
    }
}

/// The inputs that took too many steps. Those that are no smaller are not tried.
#[derive(Default)]
pub struct TooCostly(Vec<Vec<(i64, usize)>>);

impl TooCostly {
    pub fn add(&mut self, input: &[Value]) {
        self.0.push(rows::extent(input));
    }

    /// The extents of all of them.
    pub fn extents(&self) -> &[Vec<(i64, usize)>] {
        &self.0
    }

    pub fn covers(&self, input: &[Value]) -> bool {
        let extent: Vec<(i64, usize)> = rows::extent(input);
        let is_near = |(own, other): (&(i64, usize), &(i64, usize))| {
            own.0 >= other.0 - other.0 / 4 && own.1 >= other.1
        };
        self.0
            .iter()
            .any(|costly| extent.iter().zip(costly).all(is_near))
    }
}
