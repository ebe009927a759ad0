//! The printed code, compiled and held against each game's theorem far past its table.

use crate::theorems::{Theorem, Truth, THEOREMS};
use crate::*;
use itertools::Itertools;
use testkit::judgekit::CCompiler;
use testkit::{c_compiler, expect};

/// A fifth of the default, which makes the test quicker and the search no easier.
const STEPS: u64 = 8_000_000;
/// Its outcome changes so seldom that a short table is too little evidence.
const FEW_CHANGES: &str = "more/multiplication";
const LARGEST: u64 = 1_000_000_000;

/// Small positions, large ones, and large ones of the kinds that are rarely met by chance.
fn positions(count: usize) -> Vec<Vec<u64>> {
    let mut random = fastrand::Rng::with_seed(13);
    let fibonacci =
        std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b))).map(|pair| pair.0);
    let special = fibonacci
        .take(42)
        .chain((1..30).map(|k| 1 << k))
        .flat_map(|x| [x - 1, x, x + 1])
        .collect_vec();
    let mut number = || match random.u32(0..36) {
        bits @ 0..30 => random.u64(0..=2 << bits),
        _ => special[random.usize(0..special.len())],
    };
    let mut all = (0..count)
        .map(|_| 0..[400, 30, 10][count - 1])
        .multi_cartesian_product()
        .collect_vec();
    all.extend(special.iter().map(|&x| vec![x; count]));
    for _ in 0..600 {
        let (a, b, c) = (number(), number(), number());
        let golden = (a + (5 * u128::from(a).pow(2)).isqrt() as u64) / 2;
        let related = [
            [a, b, c],
            [a, b, a ^ b],
            [a + 1, a, a],
            [golden, golden + a, c],
            [a, golden, c],
            [a * (b + 1), b, c],
        ];
        all.extend(related.map(|numbers| numbers[..count].to_vec()));
    }
    all.retain(|numbers| numbers.iter().all(|&x| x <= LARGEST));
    all
}

/// What `call`, with `x` for the position, gives for each of `positions`.
fn run(compiler: Option<&CCompiler>, code: &str, call: &str, positions: &[Vec<u64>]) -> Vec<u64> {
    let folder = tempfile::tempdir().unwrap();
    let program = if let Some(compiler) = compiler {
        let source = folder.path().join("main.c");
        let main = format!(
            "int main(void) {{ u64 x[3];
                while (scanf(\"%llu %llu %llu\", x, x + 1, x + 2) == 3) printf(\"%llu\\n\", (u64)({call}));
                return 0; }}\n"
        );
        std::fs::write(&source, format!("#include <stdio.h>\n{code}{main}")).unwrap();
        expect(compiler.compile(&["-Wall", "-Wextra", "-Werror"], &source, folder.path()))
    } else {
        let main = format!(
            "fn main() {{ for line in std::io::stdin().lines() {{
                let x: Vec<u64> = line.unwrap().split(' ').map(|word| word.parse().unwrap()).collect();
                println!(\"{{}}\", {call});
            }} }}"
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
    let line = |numbers: &Vec<u64>| numbers.iter().chain(&[0, 0]).take(3).join(" ") + "\n";
    let output = stdout(Command::new(program).write_stdin(positions.iter().map(line).join("")));
    output.lines().map(|line| line.parse().unwrap()).collect()
}

/// Checks the C if there is a `compiler`, and otherwise the Rust.
fn check(theorem: &Theorem, compiler: Option<&CCompiler>, steps: u64) {
    let (language, cast) = if compiler.is_some() {
        ("c", "")
    } else {
        ("rust", " as u64")
    };
    let Theorem { game, count, truth } = *theorem;
    let (name, flags) = game.split_once(' ').unwrap_or((game, ""));
    let steps = if name == FEW_CHANGES {
        3 * steps
    } else {
        steps
    };
    let code = stdout(&mut guess(&format!(
        "rules:examples/rules/{name}.rhai {flags} --steps {steps} --code {language}"
    )));
    let known = |numbers: &[u64]| {
        let [a, b, c] = std::array::from_fn(|i| numbers.get(i).copied().unwrap_or(0));
        match truth {
            Truth::Losing(is_losing) => is_losing(a, b, c).map(u64::from),
            Truth::Grundy(value) => value(a, b, c).map(|value| 2 * value + u64::from(value == 0)),
        }
    };
    let arguments = (0..count).map(|i| format!("x[{i}]")).join(", ");
    let call = match truth {
        Truth::Losing(_) => format!("losing({arguments}){cast}"),
        Truth::Grundy(_) => format!("2 * grundy({arguments}) + losing({arguments}){cast}"),
    };
    let valid = positions(count)
        .into_iter()
        .filter(|at| known(at).is_some())
        .collect_vec();
    assert!(valid.len() > 400, "{game}");
    for (at, value) in valid.iter().zip_eq(run(compiler, &code, &call, &valid)) {
        assert_eq!(Some(value), known(at), "{game} at {at:?}\n{code}");
    }
}

#[test]
fn three_games_give_exact_code_in_both_languages() {
    let compiler = c_compiler("the C of guess");
    for game in ["bash", "fibonacci-nim", "nim --misere"] {
        let theorem = THEOREMS
            .iter()
            .find(|theorem| theorem.game == game)
            .unwrap();
        check(theorem, None, 1_500_000);
        if let Some(compiler) = &compiler {
            check(theorem, Some(compiler), 1_500_000);
        }
    }
}

/// Every other game is checked in C. The two halves run side by side.
#[test]
#[ignore = "slow"]
fn examples_give_exact_rust() {
    THEOREMS
        .iter()
        .step_by(2)
        .for_each(|theorem| check(theorem, None, STEPS));
}

#[test]
#[ignore = "slow"]
fn examples_give_exact_c() {
    let compiler = c_compiler("the C of guess");
    THEOREMS[1..]
        .iter()
        .step_by(2)
        .for_each(|theorem| check(theorem, compiler.as_ref(), STEPS));
}

#[test]
#[ignore = "slow"]
fn games_without_a_known_formula_get_none() {
    for name in [
        "squares",
        "grundy",
        "more/digit-game",
        "more/staircase-piles",
    ] {
        let found = json_of(&mut guess(&format!(
            "rules:examples/rules/{name}.rhai --steps {STEPS}"
        )));
        assert!(
            found["losing"].is_null() && found["grundy"].is_null(),
            "{name}: {found}"
        );
    }
}
