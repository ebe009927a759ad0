//! A run of numbers, streamed.

use crate::Input;

/// The iterator of [`Input::numbers`]. Dropping it reads and checks the numbers that are left.
pub struct Numbers<'a, 'b> {
    input: &'a mut Input<'b>,
    /// How many are left.
    count: u64,
    expected: &'a str,
}

impl<'a> Input<'a> {
    /// The next `count` numbers, streamed in constant memory.
    ///
    /// On bad input the iterator ends early; the case's answer is then dropped, and the error
    /// reported. If the solution needs all the numbers to be there, use [`Input::list`].
    #[inline(always)]
    pub fn numbers<'b>(&'b mut self, count: u64, expected: &'b str) -> Numbers<'b, 'a> {
        Numbers {
            input: self,
            count,
            expected,
        }
    }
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
