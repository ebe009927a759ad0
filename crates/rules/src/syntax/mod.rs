//! A script's text, parsed by Rhai, as a tree and as tokens.

mod convert;
pub mod tree;

pub use convert::place;

use rhai::{Engine, ParseError, Token, AST};
use std::cell::RefCell;
use std::rc::Rc;
use tree::{Place, Tree};

/// A token, where it stands, and how many brackets are open there.
pub struct Mark {
    pub token: Token,
    pub place: Place,
    pub depth: usize,
}

impl Mark {
    pub fn name(&self) -> Option<&str> {
        match &self.token {
            Token::Identifier(name) => Some(name),
            _ => None,
        }
    }
}

/// Rhai's tree keeps no parentheses, so the tokens are noted as it reads them. After a syntax error
/// they go as far as it came.
pub fn parse(engine: &mut Engine, text: &str) -> (Result<(AST, Tree), ParseError>, Vec<Mark>) {
    let marks: Rc<RefCell<Vec<Mark>>> = Rc::default();
    let noted: Rc<RefCell<Vec<Mark>>> = marks.clone();
    // Rhai marks this hook as deprecated only to say that it may change.
    #[allow(deprecated)]
    engine.on_parse_token(move |token, position, _| {
        let marks: &mut Vec<Mark> = &mut noted.borrow_mut();
        let before: usize = marks.last().map_or(0, |mark| mark.depth);
        let depth: usize = match token {
            Token::LeftParen => before + 1,
            Token::RightParen => before.saturating_sub(1),
            _ => before,
        };
        let place: Place = place(position);
        marks.push(Mark {
            token: token.clone(),
            place,
            depth,
        });
        token
    });
    let parsed = engine.compile(text).map(|ast| {
        let tree: Tree = convert::tree(&ast);
        (ast, tree)
    });
    (parsed, marks.take())
}
