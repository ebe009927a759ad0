//! Turns a function's instructions into statements.

use super::arithmetic::{self, pop, pop_several};
use super::machine::Machine;
use super::module::{Module, Need};
use super::statement::{Action, Label};
use super::value::{Value, Width};
use anyhow::{ensure, Context, Result};
use wasmparser::{BlockType, FuncType, FunctionBody, Operator, Operator::*};

struct Body<'a> {
    module: &'a Module<'a>,
    machine: Machine,
    /// The open blocks, the innermost last.
    blocks: Vec<Block>,
    is_reached: bool,
}

struct Block {
    label: Label,
    is_loop: bool,
    has_result: bool,
    is_target: bool,
    height: usize,
}

pub fn translate(module: &Module, ty: &FuncType, code: &FunctionBody) -> Result<Machine> {
    let parameters = ty.params().iter().map(|&it| Width::of(it));
    let mut locals: Vec<Width> = Result::from_iter(parameters)?;
    for group in code.get_locals_reader()? {
        let (count, wasm_type) = group?;
        locals.extend(std::iter::repeat_n(Width::of(wasm_type)?, count as usize));
    }
    let mut body = Body {
        module,
        machine: Machine::new(locals),
        blocks: Vec::new(),
        is_reached: true,
    };
    let mut reader = code.get_operators_reader()?;
    while !reader.eof() {
        let (operator, offset) = reader.read_with_offset()?;
        match operator {
            Operator::Block { blockty } => body.open(offset as Label, false, blockty),
            Loop { blockty } => body.open(offset as Label, true, blockty),
            End if !body.blocks.is_empty() => body.close(),
            _ if !body.is_reached => {}
            End | Return => {
                let mut results = pop_several(&mut body.machine.stack, ty.results().len())?;
                body.leave(Action::Return(results.pop().map(|value| value.code)));
            }
            _ => {
                let needs = module.needs_in(offset..reader.original_position());
                body.machine.needs.extend(needs);
                body.step(&operator)?;
            }
        }
    }
    Ok(body.machine)
}

/// An instruction that neither jumps nor calls.
fn execute(operator: &Operator, machine: &mut Machine) -> Result<()> {
    let shown: String = format!("{operator:?}");
    let name: &str = shown.split(' ').next().unwrap_or_default();
    let stack: &mut Vec<Value> = &mut machine.stack;
    let value: Value = match *operator {
        Drop => return pop(stack).map(drop),
        LocalSet { local_index } => return machine.set(local_index as usize),
        GlobalSet { global_index: 0 } => return machine.change_memory("SetP", 1),
        MemoryCopy { .. } => return machine.change_memory("Copy", 3),
        MemoryFill { .. } => return machine.change_memory("Fill", 3),
        LocalGet { local_index } => machine.variable(local_index as usize),
        LocalTee { local_index } => {
            machine.set(local_index as usize)?;
            machine.variable(local_index as usize)
        }
        GlobalGet { global_index: 0 } => Value::stack_pointer(),
        Select => {
            let values: Vec<Value> = pop_several(stack, 3)?;
            Value::select(&values[2], &values[0], &values[1])
        }
        I32Const { value } => Value::constant(Width::Word, value as u64),
        I64Const { value } => Value::constant(Width::Double, value as u64),
        F32Const { value } => Value::constant(Width::Word, value.bits().into()),
        F64Const { value } => Value::constant(Width::Double, value.bits()),
        _ => match arithmetic::memory_offset(operator) {
            Some(offset) if name.contains("Store") => {
                let function: String = arithmetic::prepare_store(name, offset, stack)?;
                return machine.change_memory(&function, 2);
            }
            Some(offset) => arithmetic::load(name, offset, stack)?,
            None => arithmetic::compute(name, stack)?,
        },
    };
    machine.push(value);
    Ok(())
}

impl Body<'_> {
    fn step(&mut self, operator: &Operator) -> Result<()> {
        match *operator {
            Unreachable => self.leave(Action::Trap),
            Br { relative_depth } => {
                let label: Label = self.target(relative_depth)?;
                self.leave(Action::Goto(label));
            }
            BrIf { relative_depth } => {
                let condition: String = pop(&mut self.machine.stack)?.code;
                let label: Label = self.target(relative_depth)?;
                self.machine.emit(Action::GotoIf(condition, label));
            }
            BrTable { ref targets } => {
                let code: String = pop(&mut self.machine.stack)?.code;
                let other: Label = self.target(targets.default())?;
                let labels = targets.targets().map(|depth| self.target(depth?));
                let labels: Vec<Label> = Result::from_iter(labels)?;
                self.leave(Action::Switch(code, labels, other));
            }
            Call { function_index } => {
                let ty: &FuncType = self.module.type_of(function_index);
                let name: String = self.module.name_of(function_index);
                let prints: bool = self.module.printers.contains(&function_index);
                self.machine.needs.push(Need::Function(function_index));
                self.machine.call(&name, ty, 0, prints)?;
            }
            CallIndirect { type_index, .. } => {
                let ty: &FuncType = &self.module.types[type_index as usize];
                self.machine.needs.push(Need::Dispatcher(type_index));
                self.machine.call(&format!("G{type_index}"), ty, 1, false)?;
            }
            _ => execute(operator, &mut self.machine)?,
        }
        Ok(())
    }

    fn open(&mut self, label: Label, is_loop: bool, ty: BlockType) {
        // Inside the block, a save might be jumped over or repeated.
        self.machine.save_all();
        if is_loop {
            self.machine.emit(Action::Label(label));
        }
        self.blocks.push(Block {
            label,
            is_loop,
            has_result: ty != BlockType::Empty,
            is_target: false,
            height: self.machine.stack.len(),
        });
    }

    fn close(&mut self) {
        if let Some(block) = self.blocks.pop().filter(|it| it.is_target && !it.is_loop) {
            self.is_reached = true;
            self.machine.emit(Action::Label(block.label));
        }
    }

    /// The compiler jumps only to blocks without a result.
    fn target(&mut self, depth: u32) -> Result<Label> {
        let block: Option<&mut Block> = self.blocks.iter_mut().nth_back(depth as usize);
        let block: &mut Block =
            block.context("a jump out of a function has no translation to C")?;
        ensure!(
            block.is_loop || !block.has_result,
            "a jump with a value has no translation to C"
        );
        block.is_target = true;
        Ok(block.label)
    }

    /// Emits an action after which the rest of the block is not reached.
    fn leave(&mut self, action: Action) {
        let height: usize = self.blocks.last().map_or(0, |block| block.height);
        self.machine.emit(action);
        self.machine.stack.truncate(height);
        self.is_reached = false;
    }
}
