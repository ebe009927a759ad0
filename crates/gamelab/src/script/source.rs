//! A script's text as words and operators. Rhai does not lend out its own.

/// Of two that start alike, the longer comes first.
const OPERATORS: [&str; 21] = [
    "<<=", ">>=", "..=", "<<", ">>", "<=", ">=", "==", "!=", "=>", "&&", "||", "**", "++", "--",
    "..", "+=", "-=", "*=", "/=", "%=",
];
/// What opens and closes a comment or a string.
const SKIPPED: [(&str, &str); 5] = [
    ("//", "\n"),
    ("/*", "*/"),
    ("\"", "\""),
    ("'", "'"),
    ("`", "`"),
];

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub line: usize,
    /// Its offset in the script.
    pub start: usize,
}

pub fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// The tokens outside comments and strings.
pub fn tokens(script: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let (mut text, mut line) = (script, 1);
    while let Some(first) = text.chars().next() {
        let skipped = SKIPPED.iter().find(|(open, _)| text.starts_with(open));
        let length: usize = if let Some(&(open, close)) = skipped {
            skipped_length(text, open, close)
        } else if is_in_word(first) {
            text.find(|c: char| !is_in_word(c)).unwrap_or(text.len())
        } else {
            let operator = OPERATORS.iter().find(|&known| text.starts_with(known));
            operator.map_or(first.len_utf8(), |operator| operator.len())
        };
        let (piece, rest) = text.split_at(length);
        if skipped.is_none() && !first.is_whitespace() {
            tokens.push(Token {
                text: piece,
                line,
                start: script.len() - text.len(),
            });
        }
        line += piece.matches('\n').count();
        text = rest;
    }
    tokens
}

/// The length of the comment or string with which `text` starts.
fn skipped_length(text: &str, open: &str, close: &str) -> usize {
    let has_escapes: bool = ["\"", "'"].contains(&open);
    let mut inside = text.char_indices().skip(open.len());
    while let Some((at, c)) = inside.next() {
        if text[at..].starts_with(close) {
            return at + close.len();
        }
        if has_escapes && c == '\\' {
            inside.next();
        }
    }
    text.len()
}

/// `script` with `word` in place of `operator`, and every line where it was.
pub fn replace(script: &str, operator: &str, word: &str) -> String {
    let (mut replaced, mut done) = (String::new(), 0);
    for token in tokens(script).iter().filter(|token| token.text == operator) {
        replaced.extend([&script[done..token.start], " ", word, " "]);
        done = token.start + operator.len();
    }
    replaced + &script[done..]
}
