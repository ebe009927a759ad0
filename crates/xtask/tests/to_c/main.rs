//! `cargo xtask bundle --c`, run as a user runs it.
//!
//! The ignored tests need Rust's wasm32 target, GCC and G++ for 32 bits, tcc and MinGW's i686 GCC.

mod instructions;
mod problems;
mod refusals;
mod rust;

use assert_cmd::Command;
use judgekit::CCompiler;
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use testkit::{expect, root, stdout};

const STRICT: [&str; 3] = ["-pedantic", "-Werror", "-Wno-long-long"];

const C_FAST: &str = "gcc -m32 -std=c89 -O2";
const SANITIZED: &str =
    "gcc -m32 -std=c89 -O1 -fsanitize=address,undefined -fno-sanitize-recover=all";

/// The builds that are run.
const COMPILERS: [&str; 5] = [
    "gcc -m32 -std=c89 -O0",
    C_FAST,
    "g++ -m32 -std=c++98 -O0 -x c++",
    "g++ -m32 -std=c++98 -O2 -x c++",
    SANITIZED,
];
const TCC: &str = "tcc";
const MINGW: &str = "i686-w64-mingw32-gcc -std=c89";

fn xtask(workspace: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
    command.current_dir(workspace).args(arguments.split(' '));
    command
}

/// Builds `source` beside itself, without a warning.
fn compile(compiler: &str, source: &Path) -> PathBuf {
    expect(CCompiler::named(compiler).compile(&STRICT, source, source.parent().unwrap()))
}

fn output_of(program: &Path, input: &str) -> String {
    stdout(Command::new(program).write_stdin(input))
}

/// A workspace with the libraries and one problem, `own`.
struct Own(TempDir);

impl Own {
    /// `facts` is its `[package.metadata.problem]`.
    fn new(facts: &str, main: &str) -> Own {
        let own = Own(TempDir::new().unwrap());
        let libraries = [
            "crates/gamecore",
            "crates/judgeio",
            "crates/judgekit",
            "crates/testkit",
        ];
        let files = libraries.into_iter().flat_map(|it| walk(&root().join(it)));
        for file in files.chain([root().join("Cargo.toml")]) {
            own.write(file.strip_prefix(root()).unwrap(), fs::read(&file).unwrap());
        }
        let manifest = format!(
            "[package]\nname = 'own'\nedition = '2021'\n[package.metadata.problem]\n{facts}\n\
             [dependencies]\ngamecore.workspace = true\njudgeio.workspace = true\n"
        );
        own.write("problems/own/Cargo.toml", manifest);
        own.write("problems/own/src/main.rs", main);
        own
    }

    /// A solution that gives `answer`, an expression, for each number `n`.
    fn answering(answer: &str) -> Own {
        let main = format!(
            "fn main() -> std::process::ExitCode {{\njudgeio::until_end(\"\", |input| {{\n\
             let n = input.number(\"n\")?;\nOk(judgeio::Answer::number({{\n{answer}\n}}))\n}})\n}}\n"
        );
        Own::new("judge = 'hdu'", &main)
    }

    fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn bundle_c(&self) -> Command {
        xtask(self.0.path(), "bundle own --c")
    }

    fn c_file(&self) -> PathBuf {
        self.write("own.c", stdout(&mut self.bundle_c()))
    }

    /// What the Rust prints on this machine, with judgeio itself.
    fn native_output(&self, input: &str) -> String {
        let source = self.write("native.rs", stdout(&mut xtask(self.0.path(), "bundle own")));
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "--edition=2021", "native.rs"]);
        rustc.current_dir(self.0.path()).assert().success();
        output_of(&source.with_extension(""), input)
    }

    fn assert_agrees_with_native(&self, compilers: &[&str], input: &str) {
        let (source, expected) = (self.c_file(), self.native_output(input));
        assert!(!expected.is_empty());
        for compiler in compilers {
            let output = output_of(&compile(compiler, &source), input);
            let pairs = output.lines().zip(expected.lines());
            let differences: Vec<_> = pairs.filter(|(c, rust)| c != rust).collect();
            assert!(output == expected, "{compiler}: {differences:#?}");
        }
        compile(MINGW, &source);
    }
}

fn walk(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|it| walk(&it.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}
