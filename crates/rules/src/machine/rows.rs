//! The machine's operations on rows. `None` is a fault.

use super::code::{Frame, Register};
use crate::typed::Row;

/// A longer row is left to the interpreter, which watches its memory.
const LONGEST: usize = 1 << 22;

/// As in Rhai, a negative index counts from the end.
#[inline]
pub fn place(index: i64, length: usize) -> Option<usize> {
    let before: usize = if index < 0 { length } else { 0 };
    let place: usize = (before as i64 + index) as usize;
    (place < length).then_some(place)
}

impl Frame {
    /// Copies a row, and gives the number of items that it had to touch.
    pub fn copy_row(&mut self, target: Register, source: Register) -> usize {
        let both: [usize; 2] = [target.into(), source.into()];
        let Ok([target, source]) = self.rows.get_disjoint_mut(both) else {
            return 0;
        };
        target.clone_from(source);
        source.len()
    }

    /// Does `operation`, and gives the number of items that it had to touch.
    pub fn apply(&mut self, operation: Row, target: Register, of: [Register; 3]) -> Option<usize> {
        let (row, second): (&[i64], usize) = (&self.rows[usize::from(of[0])], of[1].into());
        let b: i64 = self.numbers[second];
        self.numbers[usize::from(target)] = match operation {
            Row::Length => row.len() as i64,
            Row::IndexOf => row.iter().position(|&x| x == b).map_or(-1, |at| at as i64),
            Row::Sum => row.iter().copied().try_fold(0, i64::checked_add)?,
            Row::Xor => row.iter().fold(0, |xor, item| xor ^ item),
            Row::Min => *row.iter().min()?,
            Row::Max => *row.iter().max()?,
            Row::Equal => (row == self.rows[second]).into(),
            _ => return self.make_row(operation, target, of),
        };
        Some(row.len() * usize::from(operation != Row::Length))
    }

    fn make_row(&mut self, operation: Row, target: Register, of: [Register; 3]) -> Option<usize> {
        let [_, second, third]: [usize; 3] = of.map(usize::from);
        let (b, c): (i64, i64) = (self.numbers[second], self.numbers[third]);
        // The second row may be the target, which the first is about to replace.
        let mut tail: Vec<i64> = Vec::new();
        if operation == Row::Joined {
            tail.clone_from(&self.rows[second]);
        }
        let copied: usize = self.copy_row(target, of[0]);
        let row: &mut Vec<i64> = &mut self.rows[usize::from(target)];
        let before: usize = row.len();
        let mut moved: usize = 0;
        match operation {
            Row::Changed => row[place(b, before)?] = c,
            Row::Pushed => row.push(b),
            Row::Joined => row.append(&mut tail),
            Row::Padded if b > LONGEST as i64 => return None,
            Row::Padded => row.resize(before.max(b.max(0) as usize), c),
            Row::Without => {
                let at: usize = place(b, before)?;
                row.remove(at);
                moved = before - at;
            }
            Row::Slice => {
                row.truncate(c.try_into().ok()?);
                row.drain(..row.len().min(b.try_into().ok()?));
                moved = row.len();
            }
            Row::Sorted => {
                row.sort_unstable();
                moved = 4 * before;
            }
            Row::Reversed => {
                row.reverse();
                moved = before;
            }
            Row::Of => row.clear(),
            // An item has an instruction of its own.
            _ => return None,
        }
        (row.len() <= LONGEST).then(|| copied + moved + row.len().saturating_sub(before))
    }
}
