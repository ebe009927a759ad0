//! From the typed form to instructions. `None` says that a function is too large.

mod jumps;

use super::code::{Frame, Instruction, Register, Routine, REGISTERS};
use crate::game::MOST_PARAMETERS;
use crate::typed::{Binary, Expr, Function, Row, Type};
use std::rc::Rc;
use Instruction::{Branch, Call, Jump, Part};

const MOST_INSTRUCTIONS: usize = 1 << 16;

/// The jumps that wait to learn where they go.
type Jumps = Vec<usize>;

struct Compiler<'a> {
    function: &'a Function,
    has_scores: bool,
    code: Vec<Instruction>,
    /// Variables come first and then temporaries. Constants count down from the top.
    used: usize,
    most_used: usize,
    constants: Vec<Expr>,
    result: Register,
    /// The `break`s and the `continue`s of each loop that is open.
    loops: Vec<(Jumps, Jumps)>,
}

pub fn routine(function: &Function, has_scores: bool) -> Option<Routine> {
    let mut compiler = Compiler {
        function,
        has_scores,
        code: Vec::new(),
        used: function.variables.len(),
        most_used: 0,
        constants: Vec::new(),
        result: 0,
        loops: Vec::new(),
    };
    compiler.result = compiler.temporary()?;
    compiler.give(&function.body)?;
    if compiler.most_used + compiler.constants.len() > REGISTERS {
        return None;
    }
    let mut fresh = Box::new(Frame {
        numbers: [0; REGISTERS],
        rows: [const { Vec::new() }; REGISTERS],
    });
    for (register, constant) in (0..REGISTERS).rev().zip(compiler.constants) {
        match constant {
            Expr::Number(number) => fresh.numbers[register] = number,
            Expr::Items(items) => fresh.rows[register] = Rc::unwrap_or_clone(items),
            _ => return None,
        }
    }
    Some(Routine {
        code: compiler.code,
        parameters: function.variables[..function.parameters].to_vec(),
        result: (compiler.result, function.result),
        fresh,
    })
}

impl Compiler<'_> {
    fn temporary(&mut self) -> Option<Register> {
        self.used += 1;
        self.most_used = self.most_used.max(self.used);
        (self.used - 1).try_into().ok()
    }

    fn emit(&mut self, instruction: Instruction) -> Option<usize> {
        self.code.push(instruction);
        (self.code.len() <= MOST_INSTRUCTIONS).then(|| self.code.len() - 1)
    }

    /// Makes `jumps` go to the next instruction.
    fn land(&mut self, jumps: impl IntoIterator<Item = usize>) {
        let here: u32 = self.code.len() as u32;
        for jump in jumps {
            if let Jump(to) | Branch(.., to) = &mut self.code[jump] {
                *to = here;
            }
        }
    }

    fn give(&mut self, result: &Expr) -> Option<()> {
        let wanted: bool = self.function.result != Type::Nothing;
        self.compile(result, wanted.then_some(self.result))?;
        self.emit(Instruction::Return).map(drop)
    }

    /// A register that holds the value.
    fn register(&mut self, expr: &Expr) -> Option<Register> {
        match expr {
            &Expr::Variable(variable) => register_of(variable),
            Expr::Number(_) | Expr::Items(_) => {
                let known: Option<usize> = self.constants.iter().position(|known| known == expr);
                if known.is_none() {
                    self.constants.push(expr.clone());
                }
                let index: usize = known.unwrap_or(self.constants.len() - 1);
                Some(Register::MAX - Register::try_from(index).ok()?)
            }
            _ => self.copy_of(expr),
        }
    }

    /// A new register with the value, which later assignments leave alone.
    fn copy_of(&mut self, expr: &Expr) -> Option<Register> {
        let register: Register = self.temporary()?;
        self.compile(expr, Some(register)).map(|()| register)
    }

    fn kept(&mut self, expr: &Expr) -> Option<Register> {
        match expr {
            Expr::Variable(_) => self.copy_of(expr),
            _ => self.register(expr),
        }
    }

    fn registers<const N: usize>(&mut self, exprs: &[Expr]) -> Option<[Register; N]> {
        let mut registers: [Register; N] = [0; N];
        for (register, expr) in registers.iter_mut().zip(exprs) {
            *register = self.register(expr)?;
        }
        Some(registers)
    }

    /// Evaluates `expr`. Only its last instruction on each path writes `target`.
    fn compile(&mut self, expr: &Expr, target: Option<Register>) -> Option<()> {
        let used: usize = self.used;
        match expr {
            Expr::Assign(variable, value) => self.compile(value, Some(register_of(*variable)?))?,
            Expr::Block(exprs) => {
                for (left, expr) in (0..exprs.len()).rev().zip(exprs) {
                    self.compile(expr, target.filter(|_| left == 0))?;
                }
            }
            Expr::If(parts) if parts[2] == Expr::Break => {
                let leaves: Jumps = self.jump_if(&parts[0], false)?;
                self.loops.last_mut()?.0.extend(leaves);
                self.compile(&parts[1], target)?;
            }
            Expr::If(parts) => {
                let to_otherwise: Jumps = self.jump_if(&parts[0], false)?;
                self.compile(&parts[1], target)?;
                let has_otherwise: bool = parts[2] != Expr::Block(Vec::new());
                let to_end: Option<usize> = has_otherwise.then(|| self.emit(Jump(0))).flatten();
                self.land(to_otherwise);
                self.compile(&parts[2], target)?;
                self.land(to_end);
            }
            Expr::Loop(body) => {
                let start: u32 = self.code.len() as u32;
                let breaks: Jumps = self.round(body)?;
                self.emit(Instruction::Repeat(start))?;
                self.land(breaks);
            }
            Expr::For(details) => self.for_loop(details)?,
            Expr::Each(variable, items, body) => {
                let items: Option<Vec<Register>> = items.iter().map(|it| self.kept(it)).collect();
                let mut breaks: Jumps = Vec::new();
                for item in items? {
                    self.emit(copy(self.is_row(*variable), register_of(*variable)?, item))?;
                    breaks.extend(self.round(body)?);
                }
                self.land(breaks);
            }
            Expr::Break => {
                let jump: usize = self.emit(Jump(0))?;
                self.loops.last_mut()?.0.push(jump);
            }
            Expr::Continue => {
                let jump: usize = self.emit(Jump(0))?;
                self.loops.last_mut()?.1.push(jump);
            }
            Expr::Return(result) => self.give(result)?,
            Expr::Move(gain, parts) => self.list_move(gain.as_deref(), parts)?,
            _ => {
                let target: Register = target.or_else(|| self.temporary())?;
                let instruction: Instruction = self.last_instruction(expr, target)?;
                self.emit(instruction)?;
            }
        }
        self.used = used;
        Some(())
    }

    fn last_instruction(&mut self, expr: &Expr, target: Register) -> Option<Instruction> {
        Some(match expr {
            Expr::Number(_) => copy(false, target, self.register(expr)?),
            Expr::Items(_) => copy(true, target, self.register(expr)?),
            &Expr::Variable(at) => copy(self.is_row(at), target, self.register(expr)?),
            Expr::Binary(operation, operands) => match (operation, self.registers(&**operands)?) {
                (Binary::Add, [a, b]) => Instruction::Add(target, a, b),
                (Binary::Subtract, [a, b]) => Instruction::Subtract(target, a, b),
                (Binary::Multiply, [a, b]) => Instruction::Multiply(target, a, b),
                (_, [a, b]) => match (operation, &operands[1]) {
                    (Binary::Divide, &Expr::Number(by @ 1..)) if by.count_ones() == 1 => {
                        Instruction::Halve(target, a, by.ilog2() as u8)
                    }
                    _ => Instruction::Binary(*operation, target, a, b),
                },
            },
            Expr::Row(Row::Of, items) => {
                let built: Register = self.temporary()?;
                self.emit(Instruction::Row(Row::Of, built, [built; 3]))?;
                for item in items {
                    let item: Register = self.register(item)?;
                    self.emit(Instruction::Row(Row::Pushed, built, [built, item, item]))?;
                }
                Instruction::CopyRow(target, built)
            }
            Expr::Row(operation, operands) => match (operation, self.registers(operands)?) {
                (Row::Item, [row, index, _]) => Instruction::Item(target, row, index),
                (_, operands) => Instruction::Row(*operation, target, operands),
            },
            Expr::Call(function, values) => {
                let arguments: Register = self.used.try_into().ok()?;
                for value in values {
                    self.copy_of(value)?;
                }
                Call(target, arguments, (*function).try_into().ok()?)
            }
            Expr::First => Instruction::First(target),
            Expr::SplitInto(list) => Instruction::SplitInto(self.register(list)?),
            Expr::End(value) => Instruction::End(self.register(value)?),
            _ => Instruction::Fail,
        })
    }

    fn list_move(&mut self, gain: Option<&Expr>, parts: &[Vec<Expr>]) -> Option<()> {
        let gain: Register = self.register(gain.unwrap_or(&Expr::Number(0)))?;
        let parts = parts.iter().map(|part| self.registers(part));
        let parts: Vec<[Register; MOST_PARAMETERS]> = parts.collect::<Option<_>>()?;
        if self.has_scores {
            self.emit(Instruction::Gain(gain))?;
        }
        if parts.is_empty() {
            let no_parts: Register = self.register(&Expr::Items(Rc::default()))?;
            self.emit(Instruction::SplitInto(no_parts))?;
        }
        for (left, values) in (0..parts.len()).rev().zip(parts) {
            self.emit(Part(values, left == 0))?;
        }
        Some(())
    }

    fn is_row(&self, variable: usize) -> bool {
        self.function.variables[variable].item().is_some()
    }
}

fn register_of(variable: usize) -> Option<Register> {
    variable.try_into().ok()
}

fn copy(is_row: bool, target: Register, source: Register) -> Instruction {
    if is_row {
        Instruction::CopyRow(target, source)
    } else {
        Instruction::Copy(target, source)
    }
}
