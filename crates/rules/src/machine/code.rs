//! The instructions of the register machine.

use crate::game::MOST_PARAMETERS;
use crate::typed::{Binary, Row, Type};

/// A register holds a number and a row, and the instruction says which is meant. There are as many
/// as the type has values, so reading one needs no check.
pub type Register = u8;
pub const REGISTERS: usize = 1 << Register::BITS;

/// The bits of [`Instruction::Branch`].
pub const LESS: u8 = 1;
pub const EQUAL: u8 = 2;
pub const GREATER: u8 = 4;

/// The register that is written comes first.
#[derive(Clone, Copy)]
pub enum Instruction {
    Copy(Register, Register),
    CopyRow(Register, Register),
    Add(Register, Register, Register),
    Subtract(Register, Register, Register),
    Multiply(Register, Register, Register),
    /// Divides by 2 so many times, toward zero.
    Halve(Register, Register, u8),
    Binary(Binary, Register, Register, Register),
    Item(Register, Register, Register),
    /// [`Row::Of`] only empties its result.
    Row(Row, Register, [Register; 3]),
    First(Register),
    /// Jumps if the order of the two is among these bits.
    Branch(u8, Register, Register, u32),
    Jump(u32),
    /// Jumps back, which costs fuel.
    Repeat(u32),
    /// Moves a counter on by a step, and jumps back unless it has passed the third register.
    Step(Register, Register, Register, u32),
    /// Calls the routine, whose arguments lie in a run of registers from the second.
    Call(Register, Register, u16),
    Return,
    /// Lists one part of a move, and says whether it is the last.
    Part([Register; MOST_PARAMETERS], bool),
    Gain(Register),
    SplitInto(Register),
    End(Register),
    Fail,
}

/// The registers of one call.
#[derive(Clone)]
pub struct Frame {
    pub numbers: [i64; REGISTERS],
    pub rows: [Vec<i64>; REGISTERS],
}

pub struct Routine {
    pub code: Vec<Instruction>,
    pub parameters: Vec<Type>,
    pub result: (Register, Type),
    /// A frame with the constants in place.
    pub fresh: Box<Frame>,
}
