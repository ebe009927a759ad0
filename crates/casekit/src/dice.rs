//! For generators.

use std::fmt::Display;
use std::ops::RangeInclusive;

/// Random choices that follow from the generator's arguments, `SEED [MAX]`.
pub struct Dice {
    /// The first argument.
    pub seed: u64,
    /// The second argument, which `stress --max` gives. No number that is drawn exceeds it.
    pub max: u64,
    rng: fastrand::Rng,
}

impl Dice {
    /// Reads the arguments, or ends the program with a message.
    pub fn from_arguments() -> Dice {
        let numbers: Result<Vec<u64>, _> = std::env::args().skip(1).map(|it| it.parse()).collect();
        let (seed, max) = match numbers.as_deref() {
            Ok(&[seed]) => (seed, u64::MAX),
            Ok(&[seed, max]) => (seed, max),
            _ => {
                eprintln!("error: the arguments are a seed and, if wanted, the greatest number");
                std::process::exit(2)
            }
        };
        let rng = fastrand::Rng::with_seed(seed);
        Dice { seed, max, rng }
    }

    /// The shape that the seed stands for, whose name goes to stderr for stress to show. The seeds
    /// from 0 give the `largest` shapes in order, and later ones take turns among the `others`.
    pub fn shape<T: Copy>(&self, largest: &[(&str, T)], others: &[(&str, T)]) -> T {
        let turn = &others[(self.seed % others.len() as u64) as usize];
        let (name, shape) = usize::try_from(self.seed)
            .ok()
            .and_then(|at| largest.get(at))
            .unwrap_or(turn);
        eprintln!("shape: {name}");
        *shape
    }

    fn capped(&self, range: RangeInclusive<u64>) -> (u64, u64) {
        let (least, greatest) = range.into_inner();
        (least, greatest.min(self.max).max(least))
    }

    /// Any number of `range`, with equal chances.
    pub fn number(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (least, greatest) = self.capped(range);
        self.rng.u64(least..=greatest)
    }

    /// A number of `range` that is most often small, since small inputs show faults best.
    pub fn size(&mut self, range: RangeInclusive<u64>) -> u64 {
        let (least, greatest) = self.capped(range);
        let bits: u32 = (greatest - least).max(1).ilog2() + 1;
        let kept_bits: u32 = if self.chance(70) {
            self.rng.u32(1..=4)
        } else {
            self.rng.u32(1..=bits)
        };
        let span: u64 = (greatest - least).min(u64::MAX >> (u64::BITS - kept_bits));
        least + self.rng.u64(0..=span)
    }

    /// True so many times in a hundred.
    pub fn chance(&mut self, percent: u64) -> bool {
        self.rng.u64(0..100) < percent
    }

    /// The `items` in a random order.
    pub fn shuffled<T>(&mut self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items: Vec<T> = items.into_iter().collect();
        self.rng.shuffle(&mut items);
        items
    }
}

/// Prints `items` with spaces between, and a line break.
pub fn print_line(items: impl IntoIterator<Item = impl Display>) {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    println!("{}", items.join(" "));
}
