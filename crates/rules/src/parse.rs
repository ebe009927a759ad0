//! From a script's text to its tree, without the slips that are refused.

use crate::budget::Budget;
use crate::game::Entry;
use crate::interpreter::{self, Interpreter};
use crate::lower::{lower, Source};
use crate::syntax::tree::Tree;
use crate::typed::{Program, Type};
use crate::{slips, syntax};
use anyhow::{anyhow, Context, Result};
use rhai::{Engine, ParseError, AST};
use std::rc::Rc;

/// Parses `text`, and refuses what Rhai would misread. It gives the warnings too.
pub fn parse(text: &str) -> Result<(Engine, AST, Tree, Vec<String>)> {
    // Code copied from a web page or typed with an input method has spaces that Rhai refuses.
    let text: String = text.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ");
    let mut rhai: Engine = interpreter::new_engine();
    let (parsed, marks) = syntax::parse(&mut rhai, &text);
    let (ast, tree) = parsed.map_err(|ParseError(cause, place)| {
        let line: usize = place.line().unwrap_or(1);
        let remedy: String = slips::remedy(&text, &marks, line);
        anyhow!("line {line}: Syntax error: {cause}{remedy}")
    })?;
    slips::refuse(&tree, &marks)?;
    let warnings: Vec<String> = slips::warnings(&tree, &text, &marks);
    Ok((rhai, ast, tree, warnings))
}

/// The typed form of the function `name` in `text`, whose parameters are numbers.
pub fn lower_function(text: &str, name: &str) -> Result<Program> {
    let (rhai, ast, tree, _) = parse(text)?;
    let interpreter = Interpreter::new(name, rhai, (ast, &tree), 1, &Rc::new(Budget::new(None)))?;
    let lack = || format!("there is no `fn {name}`");
    let function = tree.named(name).next().with_context(lack)?;
    let types: Vec<Type> = vec![Type::Number; function.parameters.len()];
    let globals = &interpreter.globals.borrow();
    let source = Source {
        tree: &tree,
        globals,
        position: &[],
    };
    lower(source, function, Entry::Claim, &types).map_err(anyhow::Error::msg)
}
