//! Cases within a statement's bounds, for stress tests and the benchmark.

mod borderline;
mod mistakes;
mod tiny;

pub use tiny::tiny;

use fastrand::Rng;
use itertools::Itertools;
use judgekit::{Bounds, Case, Framing, Shape};

/// A seeded source of cases for one input shape.
pub struct Generator<'a> {
    shape: &'a Shape,
    rng: Rng,
}

impl<'a> Generator<'a> {
    pub fn new(shape: &'a Shape, seed: u64) -> Self {
        let rng = Rng::with_seed(seed);
        Generator { shape, rng }
    }

    /// A case whose numbers and length have any order of magnitude.
    pub fn random(&mut self) -> Case {
        let shape: &Shape = self.shape;
        let numbers = shape.numbers.iter().map(|&it| self.any_size(it)).collect();
        let list = shape.list.map_or(Vec::new(), |list| {
            let length = self.length(list.length);
            let ceiling = match self.rng.bool() {
                true => list.values.1,
                false => self.any_size(list.values),
            };
            let draw = |_| self.rng.u64(list.values.0..=ceiling);
            (0..length).map(draw).collect()
        });
        self.repaired(Case { numbers, list })
    }

    /// A case with values spread evenly up to the bounds, and a list of `length` if it has one.
    pub fn uniform(&mut self, length: u64) -> Case {
        let mut draw = |bounds: Bounds| self.rng.u64(bounds.0..=bounds.1);
        let numbers = self.shape.numbers.iter().copied().map(&mut draw).collect();
        let list = self
            .shape
            .list_slots(length)
            .into_iter()
            .map(draw)
            .collect();
        self.repaired(Case { numbers, list })
    }

    /// The largest inputs that the statement allows: the longest cases, and the most cases.
    pub fn largest_inputs(&mut self) -> Vec<Vec<Case>> {
        let shape = self.shape;
        let Bounds(shortest, longest) = shape.lengths();
        let input = |length: u64| {
            // The cap keeps an input in memory where the statement bounds only each case.
            let room = shape.total_length().min(10_000_000) / length.max(1);
            let count = shape.stated_cases().unwrap_or(100).min(room as usize);
            let mut cases = (0..count).map(|_| self.uniform(length)).collect_vec();
            cases[0].numbers = shape.numbers.iter().map(|bounds| bounds.1).collect();
            if shape.list.is_some_and(|list| list.move_set) {
                // Odd moves make every second heap lose, which is the most work.
                cases[0].list = (0..length).map(|index| 2 * index + 1).collect();
                cases[0] = self.repaired(cases[0].clone());
            }
            cases
        };
        [longest, shortest].into_iter().dedup().map(input).collect()
    }

    /// A value whose number of bits is spread evenly.
    fn any_size(&mut self, Bounds(least, greatest): Bounds) -> u64 {
        let span = greatest - least;
        let top = span >> self.rng.u32(0..=span.max(1).ilog2());
        least + self.rng.u64(top / 2 - u64::from(top / 2 == 1)..=top)
    }

    /// Mostly short, so that a run holds many cases.
    fn length(&mut self, bounds: Bounds) -> u64 {
        let ceiling = match self.rng.u8(..100) {
            0 => u64::MAX,
            1..30 => 100,
            _ => 8,
        };
        self.any_size(Bounds(bounds.0, ceiling.clamp(bounds.0, bounds.1)))
    }

    /// Each of `cases` that is within the bounds, once.
    pub fn allowed(&self, mut cases: Vec<Case>) -> Vec<Case> {
        cases.retain(|case| self.shape.allows_case(case));
        cases.into_iter().unique().collect()
    }

    /// Makes a list that must be a set of moves into one, and keeps a case from ending the input.
    fn repaired(&self, mut case: Case) -> Case {
        if self.shape.list.is_some_and(|list| list.move_set) {
            let heap = case.numbers[0];
            let moves = case.list.iter().map(|value| (value.max(&1) - 1) % heap + 1);
            case.list = moves.unique().collect();
            if !case.list.contains(&1) {
                let middle = case.list.len() / 2;
                case.list[middle] = 1;
            }
        }
        if self.shape.framing == Framing::UntilZeros && !self.shape.allows_case(&case) {
            case.numbers = self.shape.numbers.iter().map(|bounds| bounds.1).collect();
            let slots: Vec<Bounds> = self.shape.list_slots(self.shape.lengths().1);
            case.list = slots.iter().map(|bounds| bounds.0).collect();
        }
        case
    }
}

/// Starting a program is the main cost, so an input holds many cases. It keeps the statement's
/// limits, and stays small enough for a slow language. A large case gets an input of its own.
pub fn pack<'a>(
    shape: &'a Shape,
    cases: impl IntoIterator<Item = Case> + 'a,
) -> impl Iterator<Item = Vec<Case>> + 'a {
    let most_cases = shape.max_cases().min(1000);
    let most_numbers = shape.total_length().min(20_000) as usize;
    cases.into_iter().peekable().batching(move |cases| {
        let mut input: Vec<Case> = vec![cases.next()?];
        let mut numbers: usize = shape.size(&input[0]);
        while let Some(case) = cases
            .next_if(|case| input.len() < most_cases && numbers + shape.size(case) <= most_numbers)
        {
            numbers += shape.size(&case);
            input.push(case);
        }
        Some(input)
    })
}
