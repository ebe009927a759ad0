//! Turns a function's instructions into statements.
//!
//! A value stays an expression until it is used. If something that it reads is about to change,
//! it is first saved in a variable of its own.

use super::arithmetic::{self, pop, pop_several};
use super::module::{Module, Need};
use super::statement::{Action, Label, Statement};
use super::value::{Place, Value, Width};
use anyhow::{ensure, Context, Result};
use wasmparser::{BlockType, FuncType, FunctionBody, Operator, Operator::*};

/// Far below what any compiler allows.
const DEEPEST_EXPRESSION: usize = 20;

pub struct Body<'a> {
    pub statements: Vec<Statement>,
    /// The parameters, the locals, and then two for each height of the stack.
    pub variables: Vec<Width>,
    module: &'a Module<'a>,
    local_count: usize,
    stack: Vec<Value>,
    blocks: Vec<Block>,
    is_reached: bool,
    /// Those of the instructions since the last statement.
    needs: Vec<Need>,
}

struct Block {
    label: Label,
    is_loop: bool,
    has_result: bool,
    is_target: bool,
    height: usize,
}

impl<'a> Body<'a> {
    pub fn translate(module: &'a Module, ty: &FuncType, code: &FunctionBody) -> Result<Body<'a>> {
        let mut variables: Vec<Width> =
            Result::from_iter(ty.params().iter().map(|&it| Width::of(it)))?;
        for group in code.get_locals_reader()? {
            let (count, wasm_type) = group?;
            variables.extend(std::iter::repeat_n(Width::of(wasm_type)?, count as usize));
        }
        let mut body = Body {
            statements: Vec::new(),
            local_count: variables.len(),
            variables,
            module,
            stack: Vec::new(),
            blocks: Vec::new(),
            is_reached: true,
            needs: Vec::new(),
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
                    let result: Option<Value> =
                        pop_several(&mut body.stack, ty.results().len())?.pop();
                    body.leave(Action::Return(result.map(|value| value.code)));
                }
                _ => {
                    body.needs
                        .extend(module.needs_in(offset..reader.original_position()));
                    body.step(&operator)?;
                }
            }
        }
        Ok(body)
    }

    fn step(&mut self, operator: &Operator) -> Result<()> {
        let shown: String = format!("{operator:?}");
        let name: &str = shown.split(' ').next().unwrap_or_default();
        match *operator {
            Unreachable => self.leave(Action::Trap),
            Br { relative_depth } => {
                let label: Label = self.target(relative_depth)?;
                self.leave(Action::Goto(label));
            }
            BrIf { relative_depth } => {
                let action =
                    Action::GotoIf(pop(&mut self.stack)?.code, self.target(relative_depth)?);
                self.emit(action);
            }
            BrTable { ref targets } => {
                let labels: Vec<Label> =
                    Result::from_iter(targets.targets().map(|it| self.target(it?)))?;
                let (code, other) = (pop(&mut self.stack)?.code, self.target(targets.default())?);
                self.leave(Action::Switch(code, labels, other));
            }
            Call { function_index } => {
                let ty: &FuncType = self.module.type_of(function_index);
                let prints: bool = self.module.printers.contains(&function_index);
                self.needs.push(Need::Function(function_index));
                self.call(&self.module.name_of(function_index), ty, 0, prints)?;
            }
            CallIndirect { type_index, .. } => {
                let ty: &FuncType = &self.module.types[type_index as usize];
                self.needs.push(Need::Dispatcher(type_index));
                self.call(&format!("G{type_index}"), ty, 1, false)?;
            }
            Drop => drop(pop(&mut self.stack)?),
            Select => {
                let values: Vec<Value> = pop_several(&mut self.stack, 3)?;
                self.push(Value::select(&values[2], &values[0], &values[1]));
            }
            LocalGet { local_index } => self.push_variable(local_index as usize),
            LocalSet { local_index } => self.set(local_index as usize)?,
            LocalTee { local_index } => {
                self.set(local_index as usize)?;
                self.push_variable(local_index as usize);
            }
            GlobalGet { global_index: 0 } => self.push(Value::stack_pointer()),
            GlobalSet { global_index: 0 } => self.change_memory("SetP", 1)?,
            MemoryCopy { .. } => self.change_memory("Copy", 3)?,
            MemoryFill { .. } => self.change_memory("Fill", 3)?,
            I32Const { value } => self.push(Value::constant(Width::Word, value as u64)),
            I64Const { value } => self.push(Value::constant(Width::Double, value as u64)),
            F32Const { value } => self.push(Value::constant(Width::Word, value.bits().into())),
            F64Const { value } => self.push(Value::constant(Width::Double, value.bits())),
            _ => match arithmetic::memory_offset(operator) {
                Some(offset) if name.contains("Store") => {
                    let function: String =
                        arithmetic::prepare_store(name, offset, &mut self.stack)?;
                    self.change_memory(&function, 2)?;
                }
                Some(offset) => {
                    let value: Value = arithmetic::load(name, offset, &mut self.stack)?;
                    self.push(value);
                }
                None => {
                    let value: Value = arithmetic::compute(name, &mut self.stack)?;
                    self.push(value);
                }
            },
        }
        Ok(())
    }

    fn open(&mut self, label: Label, is_loop: bool, ty: BlockType) {
        // Inside the block, a save might be jumped over or repeated.
        (0..self.stack.len()).for_each(|height| self.save(height));
        if is_loop {
            self.emit(Action::Label(label));
        }
        self.blocks.push(Block {
            label,
            is_loop,
            has_result: ty != BlockType::Empty,
            is_target: false,
            height: self.stack.len(),
        });
    }

    fn close(&mut self) {
        if let Some(block) = self.blocks.pop().filter(|it| it.is_target && !it.is_loop) {
            self.is_reached = true;
            self.emit(Action::Label(block.label));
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

    fn emit(&mut self, action: Action) {
        let needs: Vec<Need> = std::mem::take(&mut self.needs);
        self.statements.push(Statement { action, needs });
    }

    /// Emits an action after which the rest of the block is not reached.
    fn leave(&mut self, action: Action) {
        self.emit(action);
        self.stack
            .truncate(self.blocks.last().map_or(0, |block| block.height));
        self.is_reached = false;
    }

    fn push(&mut self, value: Value) {
        let is_deep: bool = value.depth > DEEPEST_EXPRESSION;
        self.stack.push(value);
        if is_deep {
            self.save(self.stack.len() - 1);
        }
    }

    fn push_variable(&mut self, index: usize) {
        self.push(Value::variable(index, self.variables[index]));
    }

    /// The variable for a value at this height of the stack.
    fn slot(&mut self, height: usize, width: Width) -> usize {
        let first: usize = self.local_count + 2 * height;
        while self.variables.len() <= first {
            self.variables.extend([Width::Word, Width::Double]);
        }
        first + usize::from(width == Width::Double)
    }

    fn save(&mut self, height: usize) {
        let width: Width = self.stack[height].width;
        let slot: usize = self.slot(height, width);
        let saved = Value::variable(slot, width);
        if self.stack[height].code != saved.code {
            self.save_readers(Place::Variable(slot), height);
            let value: Value = std::mem::replace(&mut self.stack[height], saved);
            self.run(Some(slot), value.code, false);
        }
    }

    /// Saves each value below the height `end` that reads `place`.
    fn save_readers(&mut self, place: Place, end: usize) {
        for height in 0..end {
            if self.stack[height].reads.contains(&place) {
                self.save(height);
            }
        }
    }

    fn run(&mut self, variable: Option<usize>, code: String, prints: bool) {
        self.emit(Action::Do {
            variable,
            code,
            prints,
        });
    }

    fn set(&mut self, local: usize) -> Result<()> {
        let value: Value = pop(&mut self.stack)?;
        self.save_readers(Place::Variable(local), self.stack.len());
        let slot: usize = self.slot(self.stack.len(), value.width);
        let is_slot: bool = value.code == Value::variable(slot, value.width).code;
        match self.statements.last_mut().map(|last| &mut last.action) {
            // A call's result can go straight to the local.
            Some(Action::Do { variable, .. }) if is_slot && *variable == Some(slot) => {
                *variable = Some(local);
            }
            _ => self.run(Some(local), value.code, false),
        }
        Ok(())
    }

    /// The code of a call that may change memory.
    fn call_code(&mut self, function: &str, argument_count: usize) -> Result<String> {
        let arguments: Vec<Value> = pop_several(&mut self.stack, argument_count)?;
        self.save_readers(Place::Memory, self.stack.len());
        Ok(Value::call(function, &arguments, Width::Word).code)
    }

    fn change_memory(&mut self, function: &str, argument_count: usize) -> Result<()> {
        let code: String = self.call_code(function, argument_count)?;
        self.run(None, code, false);
        Ok(())
    }

    fn call(&mut self, function: &str, ty: &FuncType, pointers: usize, prints: bool) -> Result<()> {
        let code: String = self.call_code(function, ty.params().len() + pointers)?;
        let slot: Option<usize> = Width::of_result(ty)?.map(|it| self.slot(self.stack.len(), it));
        if let Some(slot) = slot {
            self.save_readers(Place::Variable(slot), self.stack.len());
        }
        self.run(slot, code, prints);
        slot.into_iter().for_each(|slot| self.push_variable(slot));
        Ok(())
    }
}
