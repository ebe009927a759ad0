//! Loops and conditions, as jumps.

use super::{register_of, Compiler, Jumps};
use crate::machine::code::Instruction::{self, Branch, Jump, Step};
use crate::machine::code::{Register, EQUAL, GREATER, LESS};
use crate::typed::{Binary, Expr, For};

impl Compiler<'_> {
    /// One round of a loop. It gives the `break`s.
    pub(super) fn round(&mut self, body: &Expr) -> Option<Jumps> {
        self.loops.push(Default::default());
        self.compile(body, None)?;
        let (breaks, continues) = self.loops.pop()?;
        self.land(continues);
        Some(breaks)
    }

    pub(super) fn for_loop(&mut self, details: &For) -> Option<()> {
        let counter: Register = register_of(details.variable)?;
        self.compile(&details.first, Some(counter))?;
        let (last, step) = (self.kept(&details.last)?, self.kept(&details.step)?);
        if !matches!(details.step, Expr::Number(step) if step != 0) {
            let zero: Register = self.register(&Expr::Number(0))?;
            let is_positive: usize = self.emit(Branch(GREATER, step, zero, 0))?;
            self.emit(Instruction::Fail)?;
            self.land([is_positive]);
        }
        let is_falling: bool = matches!(details.step, Expr::Number(..0));
        let past: u8 = if is_falling { LESS } else { GREATER };
        let is_empty: usize = self.emit(Branch(past, counter, last, 0))?;
        let to: u32 = self.code.len() as u32;
        let breaks: Jumps = self.round(&details.body)?;
        self.emit(Step(counter, step, last, to))?;
        self.land(breaks.into_iter().chain([is_empty]));
        Some(())
    }

    /// Jumps where `condition` is `wanted`, and else goes on.
    pub(super) fn jump_if(&mut self, condition: &Expr, wanted: bool) -> Option<Jumps> {
        let used: usize = self.used;
        let (when, [left, right]): (u8, [Register; 2]) = match condition {
            &Expr::Number(truth) if (truth != 0) != wanted => return Some(Vec::new()),
            Expr::Number(_) => return Some(vec![self.emit(Jump(0))?]),
            // `a && b` and `a || b`: the first operand may decide.
            Expr::If(parts) if parts[2] == Expr::Number(0) || parts[1] == Expr::Number(1) => {
                let decides: bool = parts[2] != Expr::Number(0);
                let early: Jumps = self.jump_if(&parts[0], decides)?;
                let late: Jumps = self.jump_if(&parts[if decides { 2 } else { 1 }], wanted)?;
                if decides == wanted {
                    return Some([early, late].concat());
                }
                self.land(early);
                return Some(late);
            }
            Expr::Binary(operation, operands) if orders(*operation) != 0 => {
                (orders(*operation), self.registers(&**operands)?)
            }
            _ => {
                let (truth, zero) = (self.register(condition)?, self.register(&Expr::Number(0))?);
                (LESS | GREATER, [truth, zero])
            }
        };
        self.used = used;
        let when: u8 = if wanted { when } else { !when };
        Some(vec![self.emit(Branch(when, left, right, 0))?])
    }
}

/// The orders in which a comparison holds. Other operations have none.
fn orders(operation: Binary) -> u8 {
    match operation {
        Binary::Equal => EQUAL,
        Binary::NotEqual => LESS | GREATER,
        Binary::Less => LESS,
        Binary::LessOrEqual => LESS | EQUAL,
        Binary::Greater => GREATER,
        Binary::GreaterOrEqual => GREATER | EQUAL,
        _ => 0,
    }
}
