//! Reads a linked WebAssembly module, with the relocations that say what refers to what.

use anyhow::{bail, Result};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, FuncType, FunctionBody, Import, KnownCustom,
    Linking, Operator, Parser, Payload, RelocationType, SymbolInfo, TypeRef,
};

/// The functions of `host.rs` that print.
const OUTPUTS: [&str; 2] = ["Put", "Fail"];

/// What a piece of code or data refers to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Function(u32),
    /// A call through a pointer, of this type.
    Dispatcher(u32),
    /// The address of some data or of a function.
    Symbol(u32),
}

/// Memory's first contents at `address`, and their place in the file.
pub struct Segment<'a> {
    pub address: u32,
    pub bytes: &'a [u8],
    pub file_offset: u64,
}

/// Functions are numbered through `imports` and then `bodies`.
#[derive(Default)]
pub struct Module<'a> {
    pub types: Vec<FuncType>,
    pub function_types: Vec<u32>,
    pub imports: Vec<Import<'a>>,
    pub bodies: Vec<FunctionBody<'a>>,
    pub start: u32,
    /// The function that each pointer stands for.
    pub table: BTreeMap<u32, u32>,
    pub memory_bytes: u64,
    pub segments: Vec<Segment<'a>>,
    pub symbols: Vec<SymbolInfo<'a>>,
    /// The functions that print, or call by name one that does.
    pub printers: BTreeSet<u32>,
    /// The symbol whose address stands at each offset of the file.
    addresses: BTreeMap<u64, u32>,
}

fn number(expression: &ConstExpr) -> Result<u32> {
    match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(value as u32),
        other => bail!("an address is given by {other:?}"),
    }
}

impl<'a> Module<'a> {
    pub fn read(wasm: &'a [u8]) -> Result<Module<'a>> {
        let mut module = Module::default();
        let mut section_starts: Vec<u64> = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            let payload: Payload = payload?;
            section_starts.extend(payload.as_section().map(|(_, range)| range.start));
            module.read_section(payload, &section_starts)?;
        }
        module.find_printers()?;
        Ok(module)
    }

    fn read_section(&mut self, payload: Payload<'a>, section_starts: &[u64]) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                self.types = Result::from_iter(types.into_iter_err_on_gc_types())?;
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import: Import = import?;
                    let TypeRef::Func(index) = import.ty else {
                        bail!("{} is defined outside the solution", import.name);
                    };
                    self.function_types.push(index);
                    self.imports.push(import);
                }
            }
            Payload::FunctionSection(types) => {
                for index in types {
                    self.function_types.push(index?);
                }
            }
            Payload::MemorySection(memories) => {
                for memory in memories {
                    self.memory_bytes = memory?.initial << 16;
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.name == "start" {
                        self.start = export.index;
                    }
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    let (ElementKind::Active { offset_expr, .. }, ElementItems::Functions(items)) =
                        (element.kind, element.items)
                    else {
                        bail!("the table of function pointers has an unknown form");
                    };
                    for (pointer, function) in (number(&offset_expr)?..).zip(items) {
                        self.table.insert(pointer, function?);
                    }
                }
            }
            Payload::CodeSectionEntry(body) => self.bodies.push(body),
            Payload::DataSection(segments) => {
                for segment in segments {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("a static has no address");
                    };
                    self.segments.push(Segment {
                        address: number(&offset_expr)?,
                        bytes: segment.data,
                        file_offset: segment.range.end - segment.data.len() as u64,
                    });
                }
            }
            Payload::CustomSection(section) => {
                self.read_links(section.as_known(), section_starts)?
            }
            _ => {}
        }
        Ok(())
    }

    fn read_links(&mut self, section: KnownCustom<'a>, section_starts: &[u64]) -> Result<()> {
        match section {
            KnownCustom::Linking(parts) => {
                for part in parts {
                    if let Linking::SymbolTable(symbols) = part? {
                        self.symbols = Result::from_iter(symbols)?;
                    }
                }
            }
            KnownCustom::Reloc(relocations) => {
                use RelocationType::*;
                let start: u64 = section_starts[relocations.section_index() as usize];
                for entry in relocations.entries() {
                    let entry = entry?;
                    if let TableIndexSleb | TableIndexI32 | MemoryAddrLeb | MemoryAddrSleb
                    | MemoryAddrI32 = entry.ty
                    {
                        let offset: u64 = start + u64::from(entry.offset);
                        self.addresses.insert(offset, entry.index);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn find_printers(&mut self) -> Result<()> {
        let mut callers: BTreeMap<u32, Vec<u32>> = BTreeMap::new();
        for (caller, body) in (self.imports.len() as u32..).zip(&self.bodies) {
            for operator in body.get_operators_reader()? {
                if let Operator::Call { function_index } = operator? {
                    callers.entry(function_index).or_default().push(caller);
                }
            }
        }
        let imports = (0..).zip(&self.imports);
        let outputs = imports.filter(|(_, import)| OUTPUTS.contains(&import.name));
        let mut found: Vec<u32> = outputs.map(|(index, _)| index).collect();
        while let Some(function) = found.pop() {
            self.printers.insert(function);
            found.extend(callers.remove(&function).unwrap_or_default());
        }
        Ok(())
    }

    pub fn type_of(&self, function: u32) -> &FuncType {
        &self.types[self.function_types[function as usize] as usize]
    }

    /// A function's name in C.
    pub fn name_of(&self, function: u32) -> String {
        let import: Option<&Import> = self.imports.get(function as usize);
        import.map_or(format!("F{function}"), |import| import.name.to_owned())
    }

    /// The symbols whose addresses stand in this part of the file.
    pub fn needs_in(&self, offsets: Range<u64>) -> impl Iterator<Item = Need> + '_ {
        let addresses = self.addresses.range(offsets);
        addresses.map(|(_, &symbol)| Need::Symbol(symbol))
    }
}
