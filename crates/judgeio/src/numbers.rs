//! A run of numbers, streamed.

use crate::Input;

/// The iterator of [`Input::numbers`]. Dropping it reads and checks the numbers that are left.
pub struct Numbers<'a, 'b> {
    pub(crate) input: &'a mut Input<'b>,
    /// How many are left.
    pub(crate) count: u64,
    pub(crate) expected: &'a str,
}

impl Numbers<'_, '_> {
    /// Up to `most` further numbers, or `None` at the end of the run or on bad input.
    #[inline(always)]
    fn batch(&mut self, most: u64) -> Option<&[u64]> {
        let left = std::mem::take(&mut self.count);
        if left == 0 {
            return None;
        }
        let batch = self.input.batch(most.min(left), self.expected).ok()?;
        self.count = left - batch.len() as u64;
        Some(batch)
    }
}

impl Iterator for Numbers<'_, '_> {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        self.batch(1)?.first().copied()
    }

    /// Folds whole slices, which lets the compiler vectorise the caller's loop.
    #[inline(always)]
    fn fold<B, F: FnMut(B, u64) -> B>(mut self, mut total: B, mut step: F) -> B {
        while let Some(batch) = self.batch(u64::MAX) {
            total = batch.iter().copied().fold(total, &mut step);
        }
        total
    }
}

impl Drop for Numbers<'_, '_> {
    #[inline(always)]
    fn drop(&mut self) {
        while self.batch(u64::MAX).is_some() {}
    }
}
