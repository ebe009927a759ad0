//! A script as a plain tree, in which every node is a form and a row of parts.

/// A line and a column, from 1.
pub type Place = (usize, usize);

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Number(i64),
    Bool(bool),
    Letter(char),
    Text(String),
    Unit,
    Array,
    Variable(String),
    /// A sign, with one or two operands. `&&` and `||` may have more.
    Operator(String),
    Call(String),
    /// The receiver is the first part.
    Method(String),
    Property(String),
    Index,
    /// The parameters. The body is the only part.
    Closure(Vec<String>),
    Let {
        name: String,
        is_constant: bool,
    },
    /// The sign before the `=`, if any. The parts are the target and the value.
    Assign(Option<String>),
    Block,
    If,
    /// The condition and the body.
    While,
    /// The item's name and perhaps the counter's. The parts are what is run through, and the body.
    For(Vec<String>),
    Break,
    Continue,
    Return,
    /// A value, and then the guard and the result of each case.
    Switch,
    /// What only the interpreter knows, by its name in a message.
    Other(&'static str),
}

#[derive(Clone, Debug)]
pub struct Node {
    pub form: Form,
    pub parts: Vec<Node>,
    pub place: Place,
}

impl Node {
    /// This node and all below it, in the order of the text.
    pub fn all(&self) -> impl Iterator<Item = &Node> {
        let mut waiting: Vec<&Node> = vec![self];
        std::iter::from_fn(move || {
            let node: &Node = waiting.pop()?;
            waiting.extend(node.parts.iter().rev());
            Some(node)
        })
    }

    pub fn line(&self) -> usize {
        self.place.0
    }

    pub fn variable(&self) -> Option<&str> {
        match &self.form {
            Form::Variable(name) => Some(name),
            _ => None,
        }
    }

    pub fn operator(&self) -> Option<&str> {
        match &self.form {
            Form::Operator(sign) => Some(sign),
            _ => None,
        }
    }

    /// The name that it calls, as a function, a method or a property.
    pub fn callee(&self) -> Option<&str> {
        match &self.form {
            Form::Call(name) | Form::Method(name) | Form::Property(name) => Some(name),
            _ => None,
        }
    }

    /// The nodes whose value can become that of this one. An empty block stands for itself.
    pub fn tails(&self) -> Vec<&Node> {
        match (&self.form, &self.parts[..]) {
            (Form::Block, [.., last]) => last.tails(),
            (Form::If, [_, branches @ ..]) => branches.iter().flat_map(Node::tails).collect(),
            _ => vec![self],
        }
    }

    /// The nodes whose value this one drops.
    pub fn statements(&self) -> Vec<&Node> {
        match (&self.form, &self.parts[..]) {
            (Form::Block, [before @ .., _]) => before.iter().flat_map(Node::tails).collect(),
            (Form::For(_) | Form::While, [_, body]) => body.tails(),
            _ => Vec::new(),
        }
    }

    /// Whether it has no value, by its form.
    pub fn is_statement(&self) -> bool {
        match self.form {
            Form::Let { .. } | Form::Assign(_) => true,
            Form::Block | Form::Return => self.parts.is_empty(),
            Form::For(_) | Form::While => !self
                .all()
                .any(|node| node.form == Form::Break && !node.parts.is_empty()),
            _ => false,
        }
    }

    pub fn can_give_nothing(&self) -> bool {
        self.tails().into_iter().any(Node::is_statement)
    }

    /// The variable of which this is the whole, an item or a property.
    pub fn root(&self) -> Option<&str> {
        match self.form {
            Form::Index | Form::Property(_) => self.parts[0].root(),
            _ => self.variable(),
        }
    }
}

pub struct Function {
    pub name: String,
    pub parameters: Vec<String>,
    pub body: Node,
}

pub struct Tree {
    pub top_level: Node,
    /// In the order of the text.
    pub functions: Vec<Function>,
}

impl Tree {
    pub fn bodies(&self) -> impl Iterator<Item = &Node> {
        let bodies = self.functions.iter().map(|function| &function.body);
        bodies.chain([&self.top_level])
    }

    pub fn all(&self) -> impl Iterator<Item = &Node> {
        self.bodies().flat_map(Node::all)
    }

    pub fn named<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Function> {
        let functions = self.functions.iter();
        functions.filter(move |function| function.name == name)
    }

    /// The script's own function that `node` calls. It hides a built-in one of its name.
    pub fn own(&self, node: &Node) -> Option<&Function> {
        let (name, count): (&str, usize) = match &node.form {
            Form::Call(name) => (name, node.parts.len()),
            Form::Method(name) => (name, node.parts.len() - 1),
            _ => return None,
        };
        let is_meant = |own: &&Function| own.name == name && own.parameters.len() == count;
        self.functions.iter().find(is_meant)
    }

    /// The name of the built-in function that `node` calls.
    pub fn built_in<'a>(&self, node: &'a Node) -> Option<&'a str> {
        node.callee().filter(|_| self.own(node).is_none())
    }

    /// Whether anything calls a function of this name, or could through a pointer.
    pub fn mentions(&self, name: &str) -> bool {
        self.all().any(|node| match &node.form {
            Form::Text(text) | Form::Variable(text) => text == name,
            _ => node.callee() == Some(name),
        })
    }
}
