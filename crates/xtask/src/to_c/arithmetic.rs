//! The instructions that only compute, by their names: `I32Add`, `I64Load8S`, `F64Sqrt`.

use super::runtime;
use super::value::{Place, Value, Width};
use anyhow::{bail, Context, Result};
use wasmparser::Operator;

/// `Word` for `I32Add`, and the rest of the name.
fn split(instruction: &str) -> Option<(Width, &str)> {
    match instruction.split_at_checked(3)? {
        ("I32" | "F32", operation) => Some((Width::Word, operation)),
        ("I64" | "F64", operation) => Some((Width::Double, operation)),
        _ => None,
    }
}

/// The last `count` values, in order.
pub fn pop_several(stack: &mut Vec<Value>, count: usize) -> Result<Vec<Value>> {
    let start: Option<usize> = stack.len().checked_sub(count);
    Ok(stack.split_off(start.context("an instruction lacks an operand")?))
}

pub fn pop(stack: &mut Vec<Value>) -> Result<Value> {
    Ok(pop_several(stack, 1)?.remove(0))
}

/// The result of `instruction` on the operands that it takes from `stack`.
pub fn compute(instruction: &str, stack: &mut Vec<Value>) -> Result<Value> {
    if let Some((count, width)) = runtime::signature(instruction) {
        return Ok(Value::call(instruction, &pop_several(stack, count)?, width));
    }
    let value: Option<Value> = match split(instruction) {
        Some((_, operation)) if operation.starts_with("Reinterpret") => Some(pop(stack)?),
        Some(_) if instruction.contains("F32") => through_f64(instruction, stack)?,
        Some((width, operation)) if instruction.starts_with('I') => {
            let last: Value = pop(stack)?;
            unary(width, operation, &last).or_else(|| binary(operation, stack.pop()?, last))
        }
        _ => None,
    };
    value.with_context(|| {
        format!("the WebAssembly instruction {instruction} has no translation to C")
    })
}

/// An f64 has more than twice the digits of an f32, so rounding twice changes nothing.
fn through_f64(instruction: &str, stack: &mut Vec<Value>) -> Result<Option<Value>> {
    let twin: String = instruction.replace("F32", "F64");
    let Some((count, width)) = runtime::signature(&twin) else {
        return Ok(None);
    };
    let mut operands: Vec<Value> = pop_several(stack, count)?;
    if !instruction.contains("Convert") {
        let promote = |operand: Value| Value::call("F64PromoteF32", &[operand], Width::Double);
        operands = operands.into_iter().map(promote).collect();
    }
    let result = Value::call(&twin, &operands, width);
    if instruction.starts_with('F') && width == Width::Double {
        return Ok(Some(Value::call("F32DemoteF64", &[result], Width::Word)));
    }
    Ok(Some(result))
}

fn unary(width: Width, operation: &str, value: &Value) -> Option<Value> {
    Some(match operation {
        "Eqz" => value.prefix("!").widened(Width::Word),
        "WrapI64" => value.to(width),
        "ExtendI32U" => value.clone().widened(width),
        "Extend8S" => value.cast("signed char").to(width),
        "Extend16S" => value.cast("short").to(width),
        "Extend32S" | "ExtendI32S" => value.cast("int").to(width),
        _ => return None,
    })
}

fn binary(operation: &str, left: Value, right: Value) -> Option<Value> {
    let width: Width = left.width;
    let is_signed: bool = operation.ends_with('S');
    let signed = |value: Value| match value.constant {
        Some(_) if value.is_narrow => value,
        _ if is_signed => value.cast(width.signed_c_type()),
        _ => value,
    };
    let unsigned = |value: Value| if is_signed { value.to(width) } else { value };
    let compare = |operator: &str| signed(left.clone()).infix(operator, &signed(right.clone()));
    let shift = |operator: &str| {
        let count: Value = match right.constant {
            Some(count) => Value::constant(width, count % width.bits()),
            None => right.infix("&", &Value::constant(width, width.bits() - 1)),
        };
        unsigned(signed(left.clone().exact()).infix(operator, &count))
    };
    Some(match operation.trim_end_matches(['S', 'U']) {
        "Add" => add(left, right),
        "Sub" => wrapping(left, "-", right),
        "Mul" => wrapping(left, "*", right),
        // Rust has checked for a zero divisor, and for the least value divided by -1.
        "Div" => unsigned(compare("/")),
        "Rem" => unsigned(compare("%")),
        "And" => left.infix("&", &right),
        "Or" => left.infix("|", &right),
        "Xor" => left.infix("^", &right),
        "Shl" => shift("<<"),
        "Shr" => shift(">>"),
        "Eq" => compare("==").widened(Width::Word),
        "Ne" => compare("!=").widened(Width::Word),
        "Lt" => compare("<").widened(Width::Word),
        "Gt" => compare(">").widened(Width::Word),
        "Le" => compare("<=").widened(Width::Word),
        "Ge" => compare(">=").widened(Width::Word),
        _ => return None,
    })
}

fn wrapping(left: Value, operator: &str, right: Value) -> Value {
    let left: Value = if right.is_narrow { left.exact() } else { left };
    left.infix(operator, &right)
}

fn add(left: Value, right: Value) -> Value {
    let width: Width = left.width;
    match (left.constant, right.constant) {
        (Some(a), Some(b)) => Value::constant(width, a.wrapping_add(b)),
        (_, Some(0)) => left,
        (_, Some(b)) if b > width.mask() / 2 => {
            wrapping(left, "-", Value::constant(width, b.wrapping_neg()))
        }
        _ => wrapping(left, "+", right),
    }
}

/// What a load or store adds to its address. Other instructions have none.
pub fn memory_offset(operator: &Operator) -> Option<u64> {
    use Operator::*;
    match operator {
        I32Load { memarg }
        | I64Load { memarg }
        | F32Load { memarg }
        | F64Load { memarg }
        | I32Load8S { memarg }
        | I32Load8U { memarg }
        | I32Load16S { memarg }
        | I32Load16U { memarg }
        | I64Load8S { memarg }
        | I64Load8U { memarg }
        | I64Load16S { memarg }
        | I64Load16U { memarg }
        | I64Load32S { memarg }
        | I64Load32U { memarg }
        | I32Store { memarg }
        | I64Store { memarg }
        | F32Store { memarg }
        | F64Store { memarg }
        | I32Store8 { memarg }
        | I32Store16 { memarg }
        | I64Store8 { memarg }
        | I64Store16 { memarg }
        | I64Store32 { memarg } => Some(memarg.offset),
        _ => None,
    }
}

/// The width that a load or store has on the stack, and the bits that it has in memory.
fn access(instruction: &str) -> Result<(Width, u64)> {
    let Some((width, operation)) = split(instruction) else {
        bail!("the WebAssembly instruction {instruction} has no translation to C");
    };
    let digits: &str = operation.trim_matches(|character: char| !character.is_ascii_digit());
    Ok((width, digits.parse().unwrap_or(width.bits())))
}

fn pop_address(stack: &mut Vec<Value>, offset: u64) -> Result<Value> {
    Ok(add(pop(stack)?, Value::constant(Width::Word, offset)))
}

pub fn load(instruction: &str, offset: u64, stack: &mut Vec<Value>) -> Result<Value> {
    let (width, bits) = access(instruction)?;
    let address: Value = pop_address(stack, offset)?;
    let value = Value::call(&format!("L{}", bits / 8), &[address], width).reading(Place::Memory);
    if instruction.ends_with('S') {
        return unary(width, &format!("Extend{bits}S"), &value).context("a load has no width");
    }
    if bits < 64 && width == Width::Double {
        return Ok(value.widened(width));
    }
    Ok(value)
}

/// Leaves an address and a value on `stack`, and returns the function to call with them.
pub fn prepare_store(instruction: &str, offset: u64, stack: &mut Vec<Value>) -> Result<String> {
    let (width, bits) = access(instruction)?;
    let mut value: Value = pop(stack)?;
    if bits < 64 && width == Width::Double {
        value = value.to(Width::Word);
    }
    let address: Value = pop_address(stack, offset)?;
    stack.extend([address, value]);
    Ok(format!("S{}", bits / 8))
}
