//! Gathers the functions and data that `start` reaches, and writes them out as a C program.

use super::module::{Module, Need, Segment};
use super::value::{short_name, Width};
use super::{body, data, runtime, statement};
use anyhow::{ensure, Result};
use itertools::Itertools;
use std::collections::{BTreeMap, BTreeSet};
use wasmparser::{FuncType, FunctionBody, SymbolInfo};

const LINE_WIDTH: usize = 120;

/// Visual C++ would give the program a stack of only 1 MB.
const PREAMBLE: &str = "\
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _MSC_VER
#pragma comment(linker, \"/STACK:67108864\")
#endif
typedef unsigned W;
typedef unsigned long long D;
typedef long long Q;
";

/// A function in C.
struct Function {
    head: String,
    statements: Vec<String>,
}

impl Function {
    fn new(
        name: &str,
        ty: &FuncType,
        last_parameter: Option<&str>,
        mut statements: Vec<String>,
    ) -> Result<Function> {
        let mut parameters: Vec<String> = Vec::new();
        for (index, &wasm_type) in ty.params().iter().enumerate() {
            let c_type: &str = Width::of(wasm_type)?.c_type();
            parameters.push(format!("{c_type} {}", short_name(index)));
        }
        parameters.extend(last_parameter.map(String::from));
        let list: String = parameters.join(",");
        let result: &str = Width::of_result(ty)?.map_or("void", Width::c_type);
        let list: &str = if list.is_empty() { "void" } else { &list };
        // Visual C++ refuses a function that has a result and no `return`.
        if result != "void" && !statements.last().is_some_and(|it| it.starts_with("return")) {
            statements.push("return 0;".to_owned());
        }
        let head: String = format!("static {result} {name}({list})");
        Ok(Function { head, statements })
    }
}

struct Program<'a> {
    module: &'a Module<'a>,
    functions: Vec<Function>,
    /// The functions whose address is taken, and the types that are called through one.
    pointed_to: BTreeSet<u32>,
    dispatchers: BTreeSet<u32>,
    /// The bytes of memory that start other than 0.
    data: BTreeMap<u32, u8>,
}

/// The C for a module that was linked with `stack_bytes` of stack. One that `talks` with the judge
/// must not wait for a whole block of input.
pub fn translate(wasm: &[u8], stack_bytes: u64, talks: bool) -> Result<String> {
    let module = Module::read(wasm)?;
    ensure!(
        !module.symbols.is_empty(),
        "the linker kept no table of symbols"
    );
    let mut program = Program {
        module: &module,
        functions: Vec::new(),
        pointed_to: BTreeSet::new(),
        dispatchers: BTreeSet::new(),
        data: BTreeMap::new(),
    };
    let (mut waiting, mut met) = (vec![Need::Function(module.start)], BTreeSet::<Need>::new());
    while !waiting.is_empty() {
        while let Some(need) = waiting.pop() {
            if met.insert(need) {
                waiting.extend(program.add(need)?);
            }
        }
        let callees = program
            .dispatchers
            .iter()
            .flat_map(|&ty| program.callees(ty));
        let needs = callees.map(|(_, function)| Need::Function(function));
        waiting.extend(needs.filter(|need| !met.contains(need)));
    }
    for ty in program.dispatchers.clone() {
        program.add_dispatcher(ty)?;
    }
    let code: String = program.code();
    let (runtime, heap) = (runtime::needed_by(&code), module.memory_bytes);
    let block: usize = if talks { 1 } else { 16_384 };
    Ok(format!(
        "{PREAMBLE}#define STACK {stack_bytes}u\n#define HEAP {heap}u\n#define BLOCK {block}\n{runtime}\n{code}"
    ))
}

impl Program<'_> {
    /// Adds what meets `need`, and returns what that needs in turn.
    fn add(&mut self, need: Need) -> Result<Vec<Need>> {
        match need {
            Need::Function(index) => return self.add_function(index),
            Need::Dispatcher(ty) => self.dispatchers.extend([ty]),
            Need::Symbol(symbol) => match self.module.symbols[symbol as usize] {
                SymbolInfo::Func { index, .. } => self.pointed_to.extend([index]),
                SymbolInfo::Data {
                    symbol: Some(data), ..
                } => {
                    // The linker may leave a segment of zeros out.
                    if let Some(segment) = self.module.segments.get(data.index as usize) {
                        return Ok(self.add_data(segment, data.offset, data.size));
                    }
                }
                _ => {}
            },
        }
        Ok(Vec::new())
    }

    fn add_data(&mut self, segment: &Segment, offset: u32, size: u32) -> Vec<Need> {
        let bytes = segment
            .bytes
            .iter()
            .skip(offset as usize)
            .take(size as usize);
        let placed = (segment.address + offset..).zip(bytes.copied());
        self.data.extend(placed.filter(|&(_, byte)| byte != 0));
        let start: u64 = segment.file_offset + u64::from(offset);
        self.module
            .needs_in(start..start + u64::from(size))
            .collect()
    }

    fn add_function(&mut self, index: u32) -> Result<Vec<Need>> {
        let module: &Module = self.module;
        if let Some(import) = module.imports.get(index as usize) {
            ensure!(
                import.module == "runtime",
                "the function {} is defined outside the solution",
                import.name
            );
            return Ok(Vec::new());
        }
        let ty: &FuncType = module.type_of(index);
        let code: &FunctionBody = &module.bodies[index as usize - module.imports.len()];
        let body = body::translate(module, ty, code)?;
        let kept = statement::simplify(body.statements);
        let mut statements: Vec<String> = statement::to_c(&kept);
        let operands = statements.iter().flat_map(|it| it.split("goto ").next());
        let operands = operands.filter(|code| !code.ends_with(':'));
        let used: BTreeSet<&str> = operands.flat_map(runtime::words).collect();
        let declare = |width: Width| {
            let locals = body.variables.iter().positions(|&it| it == width);
            let names = locals
                .filter(|&local| local >= ty.params().len())
                .map(short_name);
            let list: String = names.filter(|name| used.contains(&**name)).join("=0,");
            (!list.is_empty()).then(|| format!("{} {list}=0;", width.c_type()))
        };
        let declarations = [Width::Word, Width::Double].map(declare);
        statements.splice(..0, declarations.into_iter().flatten());
        let function = Function::new(&module.name_of(index), ty, None, statements)?;
        self.functions.push(function);
        Ok(kept.into_iter().flat_map(|it| it.needs).collect())
    }

    /// The pointers that a call of type `ty` may meet, each with its function.
    fn callees(&self, ty: u32) -> impl Iterator<Item = (u32, u32)> + '_ {
        let entries = self
            .module
            .table
            .iter()
            .map(|(&pointer, &it)| (pointer, it));
        entries.filter(move |(_, function)| {
            self.pointed_to.contains(function)
                && *self.module.type_of(*function) == self.module.types[ty as usize]
        })
    }

    fn add_dispatcher(&mut self, index: u32) -> Result<()> {
        let ty: &FuncType = &self.module.types[index as usize];
        let arguments: String = (0..ty.params().len()).map(short_name).join(",");
        let case = |(pointer, function): (u32, u32)| {
            let call: String = format!("{}({arguments})", self.module.name_of(function));
            if ty.results().is_empty() {
                format!("case {pointer}:{call};return;")
            } else {
                format!("case {pointer}:return {call};")
            }
        };
        let mut statements: Vec<String> = vec!["switch(Pointer){".to_owned()];
        statements.extend(self.callees(index).map(case));
        statements.push("default:Trap();}".to_owned());
        let function = Function::new(&format!("G{index}"), ty, Some("W Pointer"), statements)?;
        self.functions.push(function);
        Ok(())
    }

    fn code(&self) -> String {
        let heads = self.functions.iter().map(|it| format!("{};", it.head));
        let mut main = Function {
            head: "int main(void)".to_owned(),
            statements: vec!["Prepare();".to_owned()],
        };
        main.statements.extend(data::statements(&self.data));
        let start: String = self.module.name_of(self.module.start);
        main.statements.push(format!("return (int){start}();"));
        let define = |function: &Function| {
            let statements = function.statements.iter().cloned();
            let opened = [format!("{}{{", function.head)].into_iter();
            wrap(opened.chain(statements).chain(["}".to_owned()]))
        };
        let definitions: String = self.functions.iter().chain([&main]).map(define).collect();
        wrap(heads) + &definitions
    }
}

/// Fills lines with `pieces`.
fn wrap(pieces: impl Iterator<Item = String>) -> String {
    let fit = |line: String, piece: String| {
        if line.len() + piece.len() <= LINE_WIDTH {
            Ok(line + &piece)
        } else {
            Err((line, piece))
        }
    };
    pieces.coalesce(fit).map(|line| line + "\n").collect()
}
