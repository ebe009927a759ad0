//! Compiles printed code, and runs it.

use crate::*;
use itertools::Itertools;
use judgekit::CCompiler;
use testkit::expect;

/// A list for each parameter. A number is a list of one item, and a word a list of bytes.
pub type Input = Vec<Vec<u64>>;

/// What `call` gives for each of `inputs`. In it `ARGUMENTS` stands for the parameters, whose
/// `kinds` are `n` for a number, `l` for a list and `w` for a word.
pub fn run(language: &str, code: &str, call: &str, kinds: &str, inputs: &[Input]) -> Vec<i64> {
    let folder = tempfile::tempdir().unwrap();
    let argument = |(i, kind)| match (kind, language) {
        ('n', _) => format!("x[{i}][0]"),
        ('l', "c") => format!("x[{i}], len[{i}]"),
        ('l', _) => format!("&x[{i}]"),
        (_, "c") => "word".to_owned(),
        _ => format!("&x[{i}].iter().map(|&c| c as u8).collect::<Vec<u8>>()"),
    };
    let call = call.replace(
        "ARGUMENTS",
        &kinds.chars().enumerate().map(argument).join(", "),
    );
    let count = kinds.len();
    let program = if language == "c" {
        let source = folder.path().join("main.c");
        let main = format!(
            "u64 x[3][200001], len[3]; char word[200001];
            int main(void) {{ u64 i, j; for (;;) {{
                for (i = 0; i < {count}; i++) {{
                    if (scanf(\"%llu\", len + i) != 1) return 0;
                    for (j = 0; j < len[i] && scanf(\"%llu\", x[i] + j) == 1; j++) word[j] = (char)x[i][j];
                    word[j] = 0;
                }}
                printf(\"%lld\\n\", (long long)({call}));
            }} }}\n"
        );
        std::fs::write(&source, format!("#include <stdio.h>\n{code}{main}")).unwrap();
        let flags = ["-Wall", "-Wextra", "-Werror"];
        expect(expect(CCompiler::require()).compile(&flags, &source, folder.path()))
    } else {
        let main = format!(
            "fn main() {{
                let row = |line: String| line.split(' ').skip(1).map(|word| word.parse().unwrap()).collect();
                let rows: Vec<Vec<u64>> = std::io::stdin().lines().map(|line| row(line.unwrap())).collect();
                for x in rows.chunks({count}) {{ println!(\"{{}}\", {call}) }}
            }}"
        );
        let mut rustc = Command::new("rustc");
        rustc.args([
            "-",
            "--edition=2021",
            "-Dwarnings",
            "-Adead-code",
            "--crate-name=main",
        ]);
        stdout(
            rustc
                .current_dir(&folder)
                .write_stdin(format!("{code}{main}")),
        );
        folder.path().join("main")
    };
    let line = |row: &Vec<u64>| format!("{} {}\n", row.len(), row.iter().join(" "));
    let mut command = Command::new(program);
    command.timeout(std::time::Duration::from_secs(120));
    let output = stdout(command.write_stdin(inputs.iter().flatten().map(line).join("")));
    output.lines().map(|line| line.parse().unwrap()).collect()
}

/// A call that gives 1 for a losing position, and else 0.
pub fn losing(language: &str) -> &'static str {
    if language == "c" {
        "losing(ARGUMENTS)"
    } else {
        "losing(ARGUMENTS) as u64"
    }
}
