//! The fast evaluator of the typed form: a register machine.
//!
//! It gives the interpreter's answer or none. After a fault the interpreter runs again from the
//! start, and so every message, and every odd corner of Rhai, is written once.

mod code;
mod compile;
mod rows;

use crate::game::Features;
use crate::search::Found;
use crate::typed::{Binary::Max, Binary::Min, Program, Type};
use crate::value::fields;
use code::{Frame, Instruction, Register, Routine, EQUAL, GREATER, LESS};
use std::cell::RefCell;

/// Fuel counts instructions, and items of rows. So many take about as long as a step.
const FUEL_IN_A_STEP: i64 = 16;
const FUEL_FOR_A_ROW: i64 = 4;
/// A little less than the interpreter allows.
const DEEPEST: usize = 90;

pub struct Machine {
    routines: Vec<Routine>,
    /// For each routine, the frames that are not in use.
    #[allow(clippy::vec_box)] // A frame is large, and is handed over at every call.
    frames: RefCell<Vec<Vec<Box<Frame>>>>,
    position: Vec<Type>,
    has_sides: bool,
}

/// One run of a [`Machine`].
pub struct Run<'a> {
    pub is_first: bool,
    pub found: &'a mut Found,
    /// Where the numbers that are compared are noted, if they are.
    pub compared: Option<Vec<i64>>,
    /// The steps that are allowed, and afterwards those that were taken.
    pub steps: u64,
}

impl Run<'_> {
    pub fn new(is_first: bool, steps: u64, found: &mut Found) -> Run<'_> {
        Run {
            is_first,
            found,
            compared: None,
            steps,
        }
    }
}

impl Machine {
    /// `None` if the program is too large.
    pub fn new(program: &Program, position: &[Type], features: Features) -> Option<Machine> {
        let functions = program.functions.iter();
        let routines = functions.map(|function| compile::routine(function, features.has_scores));
        Some(Machine {
            routines: routines.collect::<Option<_>>()?,
            frames: RefCell::new(vec![Vec::new(); program.functions.len()]),
            position: position.to_vec(),
            has_sides: features.has_sides,
        })
    }

    /// Runs the first function on the values with which `key` starts, and gives its result if that
    /// is a number. `None` is a fault, or the end of the steps.
    pub fn run(&self, key: &[u64], run: &mut Run) -> Option<i64> {
        let mut frame: Box<Frame> = self.frame(0);
        for (at, (of, items)) in fields(&self.routines[0].parameters, key).enumerate() {
            if of == Type::Number {
                frame.numbers[at] = items[0].cast_signed();
            } else {
                frame.rows[at].clear();
                frame.rows[at].extend(items.iter().map(|item| item.cast_signed()));
            }
        }
        let steps: i64 = run.steps.try_into().unwrap_or(i64::MAX);
        let given: i64 = steps.saturating_mul(FUEL_IN_A_STEP);
        let mut fuel: i64 = given;
        let done: Option<()> = match run.compared {
            Some(_) => self.execute::<true>(0, &mut frame, run, &mut fuel, 0),
            None => self.execute::<false>(0, &mut frame, run, &mut fuel, 0),
        };
        run.steps = (given.saturating_sub(fuel) / FUEL_IN_A_STEP + 1).cast_unsigned();
        let result: i64 = frame.numbers[usize::from(self.routines[0].result.0)];
        self.frames.borrow_mut()[0].push(frame);
        (done.is_some() || run.found.ending.is_some()).then_some(result)
    }

    fn frame(&self, routine: usize) -> Box<Frame> {
        let spare: Option<Box<Frame>> = self.frames.borrow_mut()[routine].pop();
        spare.unwrap_or_else(|| self.routines[routine].fresh.clone())
    }

    /// An ending stops the run as a fault does.
    fn execute<const NOTES: bool>(
        &self,
        routine: usize,
        frame: &mut Frame,
        run: &mut Run,
        fuel: &mut i64,
        depth: usize,
    ) -> Option<()> {
        use Instruction::*;
        let code: &[Instruction] = &self.routines[routine].code;
        burn(fuel, code.len() as i64)?;
        let mut next: usize = 0;
        macro_rules! number {
            ($register:expr) => {
                frame.numbers[usize::from($register)]
            };
        }
        loop {
            next += 1;
            match code[next - 1] {
                Copy(target, a) => number!(target) = number!(a),
                Add(target, a, b) => number!(target) = number!(a).checked_add(number!(b))?,
                Subtract(target, a, b) => number!(target) = number!(a).checked_sub(number!(b))?,
                Multiply(target, a, b) => number!(target) = number!(a).checked_mul(number!(b))?,
                Halve(target, a, bits) => {
                    let bias: i64 = (number!(a) >> 63) & ((1 << bits) - 1);
                    number!(target) = (number!(a) + bias) >> bits;
                }
                Binary(operation, target, a, b) => {
                    if NOTES && matches!(operation, Min | Max) {
                        run.compared.as_mut()?.extend([number!(a), number!(b)]);
                    }
                    number!(target) = operation.apply(number!(a), number!(b))?;
                }
                Item(target, row, index) => {
                    let row: &[i64] = &frame.rows[usize::from(row)];
                    number!(target) = row[rows::place(number!(index), row.len())?];
                }
                CopyRow(target, source) => burn(fuel, for_a_row(frame.copy_row(target, source)))?,
                Row(operation, target, operands) => {
                    burn(fuel, for_a_row(frame.apply(operation, target, operands)?))?
                }
                First(target) => number!(target) = run.is_first.into(),
                Branch(when, left, right, to) => {
                    let (left, right): (i64, i64) = (number!(left), number!(right));
                    if NOTES {
                        run.compared.as_mut()?.extend([left, right]);
                    }
                    let order: u8 = if left < right {
                        LESS
                    } else if left == right {
                        EQUAL
                    } else {
                        GREATER
                    };
                    if when & order != 0 {
                        next = to as usize;
                    }
                }
                Jump(to) => next = to as usize,
                Repeat(to) => {
                    burn(fuel, next as i64 - i64::from(to))?;
                    next = to as usize;
                }
                Step(counter, step, last, to) => {
                    let moved: i64 = number!(counter).checked_add(number!(step))?;
                    number!(counter) = moved;
                    burn(fuel, next as i64 - i64::from(to))?;
                    let (is_rising, last): (bool, i64) = (number!(step) > 0, number!(last));
                    if is_rising && moved <= last || !is_rising && moved >= last {
                        next = to as usize;
                    }
                }
                Call(result, arguments, routine) if depth < DEEPEST => {
                    let index: usize = routine.into();
                    let (callee, mut inner) = (&self.routines[index], self.frame(index));
                    for (at, &of) in callee.parameters.iter().enumerate() {
                        hand_over(of, (frame, usize::from(arguments) + at), (&mut inner, at));
                    }
                    let done = self.execute::<NOTES>(index, &mut inner, run, fuel, depth + 1);
                    let (given, of): (Register, Type) = callee.result;
                    hand_over(of, (&mut inner, given.into()), (frame, result.into()));
                    self.frames.borrow_mut()[index].push(inner);
                    done?;
                }
                Return => return Some(()),
                Part(ref values, is_last) => {
                    *fuel -= FUEL_IN_A_STEP + self.list_part(frame, values, run);
                    run.found.end_part(is_last);
                }
                Gain(points) => run.found.gains.push(number!(points)),
                SplitInto(list) => {
                    let parts: &[i64] = &frame.rows[usize::from(list)];
                    burn(fuel, FUEL_IN_A_STEP * (1 + parts.len() as i64))?;
                    run.found
                        .split(parts, |it, key| key.push(it.cast_unsigned()));
                }
                End(value) => {
                    run.found.ending = run.found.parts.is_empty().then_some(number!(value));
                    return None;
                }
                Call(..) | Fail => return None,
            }
        }
    }

    /// Writes a part's key, and gives the fuel for its rows.
    #[inline(always)]
    fn list_part(&self, frame: &Frame, values: &[Register], run: &mut Run) -> i64 {
        let (key, mut items): (&mut Vec<u64>, usize) = (&mut run.found.numbers, 0);
        for (&of, &register) in self.position.iter().zip(values) {
            if of == Type::Number {
                key.push(frame.numbers[usize::from(register)].cast_unsigned());
            } else {
                let row: &[i64] = &frame.rows[usize::from(register)];
                key.push(row.len() as u64);
                key.extend(row.iter().map(|item| item.cast_unsigned()));
                items += row.len() + 1;
            }
        }
        if self.has_sides {
            key.push(run.is_first.into());
        }
        items as i64 * FUEL_FOR_A_ROW
    }
}

/// The fuel for an operation that touched so many items.
fn for_a_row(items: usize) -> i64 {
    FUEL_FOR_A_ROW + items as i64 / 4
}

#[inline]
fn burn(fuel: &mut i64, amount: i64) -> Option<()> {
    *fuel -= amount;
    (*fuel >= 0).then_some(())
}

/// Moves a value out of a register that is not read again.
fn hand_over(of: Type, (from, source): (&mut Frame, usize), (to, target): (&mut Frame, usize)) {
    if of.item().is_some() {
        std::mem::swap(&mut from.rows[source], &mut to.rows[target]);
    } else {
        to.numbers[target] = from.numbers[source];
    }
}
