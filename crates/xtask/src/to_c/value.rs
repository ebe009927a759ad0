//! C expressions without side effects: what stands on WebAssembly's stack while it is translated.

use anyhow::{bail, Result};
use itertools::Itertools;
use wasmparser::{FuncType, ValType};

/// Every value is an unsigned integer. A float is held as its bits.
#[derive(Clone, Copy, PartialEq)]
pub enum Width {
    Word,
    Double,
}

impl Width {
    pub fn of(wasm_type: ValType) -> Result<Width> {
        match wasm_type {
            ValType::I32 | ValType::F32 => Ok(Width::Word),
            ValType::I64 | ValType::F64 => Ok(Width::Double),
            other => bail!("the WebAssembly type {other} has no translation to C"),
        }
    }

    pub fn of_result(function: &FuncType) -> Result<Option<Width>> {
        match function.results() {
            [] => Ok(None),
            [result] => Width::of(*result).map(Some),
            _ => bail!("a function with several results has no translation to C"),
        }
    }

    pub fn c_type(self) -> &'static str {
        match self {
            Width::Word => "W",
            Width::Double => "D",
        }
    }

    pub fn signed_c_type(self) -> &'static str {
        match self {
            Width::Word => "int",
            Width::Double => "Q",
        }
    }

    pub fn bits(self) -> u64 {
        match self {
            Width::Word => 32,
            Width::Double => 64,
        }
    }

    /// The greatest value.
    pub fn mask(self) -> u64 {
        u64::MAX >> (64 - self.bits())
    }
}

/// What an assignment may change.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    Variable(usize),
    /// With the stack pointer.
    Memory,
}

/// The name of a variable or a label: `a` to `z`, then `a1` and so on.
pub fn short_name(index: usize) -> String {
    let letter = char::from(b'a' + (index % 26) as u8);
    match index / 26 {
        0 => letter.to_string(),
        round => format!("{letter}{round}"),
    }
}

#[derive(Clone)]
pub struct Value {
    pub code: String,
    pub width: Width,
    /// Its type in C may be `int`, or shorter than its width. Its value is right all the same.
    pub is_narrow: bool,
    pub constant: Option<u64>,
    pub reads: Vec<Place>,
    /// How deep its operators nest.
    pub depth: usize,
    /// As an operand it needs no brackets.
    binds_tightly: bool,
}

impl Value {
    fn new(code: String, width: Width, operands: &[&Value], binds_tightly: bool) -> Value {
        let reads = operands.iter().flat_map(|operand| &operand.reads);
        Value {
            code,
            width,
            is_narrow: false,
            constant: None,
            reads: reads.copied().collect(),
            depth: operands.iter().map(|it| it.depth + 1).max().unwrap_or(0),
            binds_tightly,
        }
    }

    pub fn constant(width: Width, bits: u64) -> Value {
        let suffix: &str = if width == Width::Word { "u" } else { "ULL" };
        let (value, complement): (u64, u64) = (bits & width.mask(), !bits & width.mask());
        let is_int: bool = i32::try_from(value).is_ok();
        let code: String = if is_int {
            value.to_string()
        } else if complement < value {
            format!("~{complement}{suffix}")
        } else {
            format!("{value}{suffix}")
        };
        Value {
            constant: Some(value),
            ..Value::new(code, width, &[], true).narrow_if(is_int)
        }
    }

    pub fn variable(index: usize, width: Width) -> Value {
        Value::new(short_name(index), width, &[], true).reading(Place::Variable(index))
    }

    pub fn stack_pointer() -> Value {
        Value::new("P".into(), Width::Word, &[], true).reading(Place::Memory)
    }

    pub fn call(function: &str, arguments: &[Value], width: Width) -> Value {
        let list: String = arguments.iter().map(|argument| &argument.code).join(",");
        let operands: Vec<&Value> = arguments.iter().collect();
        Value::new(format!("{function}({list})"), width, &operands, true)
    }

    pub fn select(condition: &Value, yes: &Value, no: &Value) -> Value {
        let code: String = format!("{}?{}:{}", condition.operand(), yes.code, no.code);
        let value = Value::new(code, yes.width, &[condition, yes, no], false);
        value.narrow_if(yes.is_narrow && no.is_narrow)
    }

    /// `self` and `right` with `operator` between, in whatever type C gives that.
    pub fn infix(&self, operator: &str, right: &Value) -> Value {
        let (before, after): (String, String) = (self.operand(), right.operand());
        let value = Value::new(
            before + operator + &after,
            self.width,
            &[self, right],
            false,
        );
        value.narrow_if(self.is_narrow && right.is_narrow)
    }

    pub fn prefix(&self, operator: &str) -> Value {
        let code: String = format!("{operator}{}", self.operand());
        Value::new(code, self.width, &[self], true)
    }

    pub fn cast(&self, c_type: &str) -> Value {
        self.prefix(&format!("({c_type})"))
    }

    /// Converted to the unsigned type of `width`.
    pub fn to(&self, width: Width) -> Value {
        let value: Value = self.cast(width.c_type());
        Value { width, ..value }
    }

    /// In its own unsigned type, where nothing overflows.
    pub fn exact(self) -> Value {
        if self.is_narrow {
            self.to(self.width)
        } else {
            self
        }
    }

    /// Taken as a value of `width`, which is no less than it needs.
    pub fn widened(self, width: Width) -> Value {
        Value { width, ..self }.narrow_if(true)
    }

    pub fn reading(mut self, place: Place) -> Value {
        self.reads.push(place);
        self
    }

    fn narrow_if(self, is_narrow: bool) -> Value {
        Value { is_narrow, ..self }
    }

    fn operand(&self) -> String {
        if self.binds_tightly {
            self.code.clone()
        } else {
            format!("({})", self.code)
        }
    }
}
