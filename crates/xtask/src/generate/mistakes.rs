//! Cases for mistakes that a solution of any game can make.

use super::borderline::fibonacci_up_to;
use super::Generator;
use gamecore::nim::nim_sum;
use itertools::iproduct;
use judgekit::{Bounds, Case, List};

/// The bits that common integers hold, signed or not, and that `float` and `double` do.
const WIDTHS: [u32; 9] = [7, 8, 15, 16, 24, 31, 32, 53, 63];

impl Generator<'_> {
    /// Cases that become others when the top bit of one value is lost.
    pub fn past_narrow_integers(&mut self) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for power in WIDTHS.map(|bits| 1u64 << bits) {
            for (slot, above) in iproduct!(0..self.shape.numbers.len(), 0..=2) {
                let mut case: Case = self.borderline();
                case.numbers[slot] = power + above;
                cases.push(case);
            }
            if let Some(List { length, values, .. }) = self.shape.list {
                // Equal piles cancel, so the lost bit decides. At each end, for games on stairs.
                let small: u64 = values.0.max(1);
                let mut list: Vec<u64> = vec![small; length.0.max(2).next_multiple_of(2) as usize];
                list[0] = small.saturating_add(power);
                cases.push(self.with_list(list.iter().rev().copied().collect()));
                cases.push(self.with_list(list));
                cases.push(self.with_list(vec![power; length.0.max(1) as usize]));
            }
        }
        self.allowed(cases)
    }

    /// Cases that the last item of the longest list decides, or the last entry of a usual table.
    pub fn past_short_arrays(&mut self) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        for (slot, &Bounds(_, greatest)) in self.shape.numbers.iter().enumerate() {
            let fibonacci: Option<u64> = fibonacci_up_to(greatest).pop();
            let others: [u64; 2] = [1 << greatest.max(1).ilog2(), greatest.isqrt().pow(2)];
            for (last, step) in iproduct!(fibonacci.into_iter().chain(others), [0, 1, -1]) {
                let mut case: Case = self.random();
                case.numbers[slot] = last.saturating_add_signed(step);
                cases.push(case);
            }
        }
        if let Some(list) = self.shape.list.as_ref().filter(|it| it.length.1 > 1) {
            // Half the range keeps an xor within the bounds.
            let Bounds(least, greatest) = list.values;
            let ceiling: u64 = (greatest / 2).max(least);
            let rest = (1..list.length.1).map(|_| self.rng.u64(least..=ceiling));
            let rest: Vec<u64> = rest.collect();
            // Nim and Staircase Nim lose. Then: all even but the last, and all ones but the last.
            let stairs = rest.iter().rev().skip(1).step_by(2);
            let evens: Vec<u64> = rest.iter().map(|pile| (pile & !1).max(2)).collect();
            let endings: [(Vec<u64>, u64); 4] = [
                (rest.clone(), nim_sum(rest.iter().copied())),
                (rest.clone(), nim_sum(stairs.copied())),
                (evens, least | 1),
                (vec![1; rest.len()], greatest),
            ];
            for (rest, last) in endings {
                cases.push(self.with_list([rest, vec![last]].concat()));
            }
        }
        self.allowed(cases)
    }

    fn with_list(&mut self, list: Vec<u64>) -> Case {
        let numbers: Vec<u64> = self.random().numbers;
        Case { numbers, list }
    }
}
