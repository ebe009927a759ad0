//! WebAssembly's stack and variables, and the statements that keep C in step with them.
//!
//! A value stays an expression until it is used. If something that it reads is about to change,
//! it is first saved in a variable of its own.

use super::arithmetic::{pop, pop_several};
use super::module::Need;
use super::statement::{Action, Statement};
use super::value::{Place, Value, Width};
use anyhow::Result;
use wasmparser::FuncType;

/// Far below what any compiler allows.
const DEEPEST_EXPRESSION: usize = 20;

pub struct Machine {
    pub statements: Vec<Statement>,
    /// The parameters and the locals, and then two for each height of the stack.
    pub variables: Vec<Width>,
    pub stack: Vec<Value>,
    /// Those of the instructions since the last statement.
    pub needs: Vec<Need>,
    local_count: usize,
}

impl Machine {
    pub fn new(locals: Vec<Width>) -> Machine {
        Machine {
            statements: Vec::new(),
            local_count: locals.len(),
            variables: locals,
            stack: Vec::new(),
            needs: Vec::new(),
        }
    }

    pub fn save_all(&mut self) {
        (0..self.stack.len()).for_each(|height| self.save(height));
    }

    pub fn emit(&mut self, action: Action) {
        let needs: Vec<Need> = std::mem::take(&mut self.needs);
        self.statements.push(Statement { action, needs });
    }

    pub fn push(&mut self, value: Value) {
        let is_deep: bool = value.depth > DEEPEST_EXPRESSION;
        self.stack.push(value);
        if is_deep {
            self.save(self.stack.len() - 1);
        }
    }

    pub fn variable(&self, index: usize) -> Value {
        Value::variable(index, self.variables[index])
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

    pub fn set(&mut self, local: usize) -> Result<()> {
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

    pub fn change_memory(&mut self, function: &str, argument_count: usize) -> Result<()> {
        let code: String = self.call_code(function, argument_count)?;
        self.run(None, code, false);
        Ok(())
    }

    /// A call through a pointer takes that as one more argument.
    pub fn call(
        &mut self,
        function: &str,
        ty: &FuncType,
        pointers: usize,
        prints: bool,
    ) -> Result<()> {
        let code: String = self.call_code(function, ty.params().len() + pointers)?;
        let slot: Option<usize> = Width::of_result(ty)?.map(|it| self.slot(self.stack.len(), it));
        if let Some(slot) = slot {
            self.save_readers(Place::Variable(slot), self.stack.len());
        }
        self.run(slot, code, prints);
        self.stack.extend(slot.map(|slot| self.variable(slot)));
        Ok(())
    }
}
