//! A script as a plain tree, in which every node is a form and a row of parts.

/// A line and a column, from 1.
pub type Place = (usize, usize);

pub const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];

#[derive(PartialEq)]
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

/// A plain row, as each search through a lazy walk would be compiled anew.
type Nodes<'a> = std::vec::IntoIter<&'a Node>;

pub struct Node {
    pub form: Form,
    pub parts: Vec<Node>,
    pub place: Place,
}

impl Node {
    /// This node and all below it, in the order of the text.
    pub fn all(&self) -> Nodes<'_> {
        let mut all: Vec<&Node> = Vec::new();
        self.add_to(&mut all);
        all.into_iter()
    }

    fn add_to<'a>(&'a self, all: &mut Vec<&'a Node>) {
        all.push(self);
        self.parts.iter().for_each(|part| part.add_to(all));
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
            Form::For(_) | Form::While => !self.all().any(|node| node.gives(Form::Break)),
            _ => false,
        }
    }

    /// Whether it is such a jump, with a value.
    pub fn gives(&self, jump: Form) -> bool {
        self.form == jump && !self.parts.is_empty()
    }

    /// How often the variable `name` stands in it.
    pub fn reads(&self, name: &str) -> usize {
        self.all().filter(|it| it.variable() == Some(name)).count()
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

    pub fn all(&self) -> Nodes<'_> {
        let mut all: Vec<&Node> = Vec::new();
        self.bodies().for_each(|body| body.add_to(&mut all));
        all.into_iter()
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

    /// The calls of the built-in functions of these `names`.
    pub fn calls(&self, names: &[&str]) -> Vec<&Node> {
        let is_meant = |node: &&Node| self.built_in(node).is_some_and(|it| names.contains(&it));
        self.all().filter(is_meant).collect()
    }

    /// The variables of the top level.
    pub fn globals(&self) -> impl Iterator<Item = &str> {
        self.top_level.parts.iter().filter_map(|it| match &it.form {
            Form::Let { name, .. } => Some(name.as_str()),
            _ => None,
        })
    }

    /// Whether anything calls a function of this name, or could through a pointer.
    pub fn mentions(&self, name: &str) -> bool {
        self.all().any(|node| match &node.form {
            Form::Text(text) | Form::Variable(text) => text == name,
            _ => node.callee() == Some(name),
        })
    }
}
