//! The machine against the interpreter, on random scripts.

use super::*;

/// A capital letter is a hole: a Number, Bool, List, Word, Character or Statement.
/// The first two of each kind have no hole.
#[rustfmt::skip]
fn templates(hole: char) -> Option<&'static [&'static str]> {
    Some(match hole {
        'N' => &[
            "n", "x", "0", "1", "2", "3", "(-1)", "k", "62", "(N + N)", "(N - N)", "(N * N)", "(N / N)", "(N % 3)", "(N / 4)",
            "(N ** N)", "(N << N)", "(N >> N)", "(N & N)", "(N | N)", "(N ^ N)", "(-N)", "min(N, N)", "max(N, N)",
            "abs(N)", "L.len()", "L.len", "L[N]", "a[0]", "a[-1]", "L.sum()", "L.xor()", "L.min()", "L.max()",
            "W.len()", "L.index_of(N)", "W.index_of(C)", "C.to_int()", "(if B { N } else { N })", "gcd(N, N)",
            "early(L, N)", "L.reduce(|t, v| t * 2 + v, N)", "ys[N]", "({ let x = N; x + N })",
        ],
        'B' => &[
            "true", "(n > 1)", "first()", "(N < N)", "(N <= N)", "(N == N)", "(N != N)", "(N >= N)", "(B && B)",
            "(B || B || B)", "(!B)", "(B == B)", "(B ^ B)", "(B & B)", "(L == L)", "(W != W)", "(C == C)", "(C < C)",
            "(C == \"a\")", "L.is_empty()", "(N in L)", "(N in N..N)", "(N !in N..=N)", "W.contains(C)", "N.is_odd()",
            "is_even(N)", "L.some(|v| v > N)", "L.all(|v, i| v >= i)", "L.map(|v| v > N)[0]", "(if B { B } else { B })",
        ],
        'L' => &[
            "a", "b", "ys", "[]", "[N]", "[N, N, N]", "(L + L)", "L.changed(N, N)", "L.without(N)", "a.without(0)",
            "L.sorted()", "L.reversed()", "L.extract(N..N)", "L.extract(N..=N)", "L.extract(N, N)", "L.extract(N)",
            "L.filter(|v| v >= N)", "L.map(|v| v + N)", "L.map(|v, i| v * i)", "grown(L)", "(if B { L } else { L })",
        ],
        'W' => &[
            "s", "\"ab\"", "(W + W)", "(W + C)", "(C + W)", "(C + C)", "W.without(N)", "W.changed(N, C)", "W.sorted()",
            "W.reversed()", "W.sub_string(N..N)", "W.sub_string(N, N)", "W.sub_string(N)", "W.extract(N..N)",
            "W.extract(N..=N)", "W.extract(N, N)", "C.to_string()",
        ],
        'C' => &["'a'", "'b'", "W[N]", "s[0]", "W.min()", "W.max()"],
        'S' => &[
            "to(x, b, s);", "x += 1;", "to(N, L, W);", "to([N, L, W]);", "gain(N, N, L, W);", "S S", "S S S", "x = N;",
            "x -= N;", "x <<= N;", "b = L;", "b = L + b;", "b += L;", "b += N;", "b.push(N);", "b[N] = N;", "b[0] += N;",
            "x = b.pop();", "let x = b.remove(N);", "b.shift();", "b.sort();", "b.insert(N, N);", "b.set(N, N);", "for c in W.chars() { s += c; }",
            "b.reverse();", "b.append(L);",
            "b.pad(N % 9, N);", "b.truncate(N);", "b.clear();", "s += C;", "s = W;", "s[N] = C;", "let n = N;",
            "if B { S }", "if B { S } else { S }", "if B { return; }", "if B { return finish(N); }", "play(N, L);",
            "for n in N % 5..N % 5 { S }", "for x in 0..=N % 4 { S if B { continue; } S }",
            "for x in range(N % 9, N % 9, N % 3) { S }", "for n in range(3, -2, -2) { if B { break; } S }",
            "for x in L { S }", "for (x, n) in L { S }", "for n in [N, x] { S if B { break; } }",
            "for b in [[1, 2], [3]] { S }", "for c in W { to(x, b, s + c); }",
            "let i = 0; while i < 3 { i += 1; if B { continue; } { S } }", "loop { S break; }",
        ],
        _ => return None,
    })
}

fn filled(template: &str, depth: u32, random: &mut fastrand::Rng) -> String {
    let fill = |c: char| match templates(c) {
        Some(choices) => {
            let count = if depth == 0 { 2 } else { choices.len() };
            let below = random.u32(0..depth.max(1));
            filled(choices[random.usize(0..count)], below, random)
        }
        None => c.to_string(),
    };
    template.chars().map(fill).collect()
}

const HELPERS: &str = "
    const k = 2 * 3; let ys = [4, 0, 2];
    fn input() { [number(-2), list(-1), word(\"ab\")] }
    fn gcd(a, b) { if b == 0 { a } else { gcd(b, a % b) } }
    fn early(a, n) { for v in a { if v > n { return v; } } -1 }
    fn grown(a) { a.push(a.len()); a }
    fn play(n, a) { if n > 2 { return finish(n); } gain(1, n, a, \"b\") }";

#[test]
fn the_machine_gives_the_interpreters_moves_or_none() {
    let (mut runs, mut on_the_machine) = (0, 0);
    for seed in 0..500 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let body = filled("let x = 1; let b = a; S S S to(x, b, s)", 4, random);
        let text = format!("{HELPERS} fn moves(n, a, s) {{ {body} }}");
        let budgets = [(); 2].map(|()| Rc::new(Budget::new(None)));
        let [fast, slow] = [0, 1].map(|at| Script::compile("g", &text, &budgets[at]).unwrap());
        let slow = slow.interpreted();
        for turn in 0..6 {
            let values = inputs::random(fast.parameters(), random, 4, 1 + turn % 4);
            let position = Position {
                values,
                is_first: turn % 2 == 0,
            };
            let options = |script: &Script| {
                script
                    .options(&position)
                    .map_err(|error| format!("{error:#}"))
            };
            let before = budgets.each_ref().map(|budget| budget.spent());
            assert_eq!(options(&fast), options(&slow), "{body}\n{position:?}");
            // A run that falls back pays for the interpreter too.
            let [quick, full] = [0, 1].map(|at| budgets[at].spent() - before[at]);
            (runs, on_the_machine) = (runs + 1, on_the_machine + usize::from(quick < full));
        }
    }
    assert!(on_the_machine * 2 > runs, "only {on_the_machine} of {runs}");
}

#[test]
fn every_way_to_write_a_position_runs_on_the_machine() {
    for text in [
        "fn moves(n) { if n > 0 { to([n - 1]); split([]); split([n / 2, n / 3]); let p = [0, n - 1]; split(p) } }",
        "fn moves(a, b) { if a > 0 { to([b, a - 1].sorted()); split([[0, b], [a - 1, 0]]) } }",
        "const D = [[1, 2], [2, 1]]; fn moves(a, b) { for d in D { if a >= d[0] && b >= d[1] { to(a - d[0], b - d[1]) } } }",
        "fn start(n) { if n > 3 { return [n, 1]; } [n, n] } fn moves(n, m) { if n > 0 { to(n - 1, m) } }",
        "fn start(n) { [n] } fn moves(a) { if a.len() < 3 { to(a + [1]) } }",
        "fn input() { word(\"ab\") } fn moves(s) { for i in 0..s.len() { split([s.extract(0..i), s.extract(i + 1)]) } }",
        "fn moves(n) { if n == 1 { draw() } if n == 2 { lose() } if n < 5 { first_wins(n == 3) } to(n - 2) }",
        "let p = []; p.pad(99, true); p[2] = false; fn moves(n) { if n > 0 && p[n] { to(n - 1) } } fn valid(n) { p[n] }",
    ] {
        let (fast, slow) = (compile(text).unwrap(), compile(text).unwrap().interpreted());
        for entry in [Entry::Moves, Entry::Start, Entry::Valid].into_iter().filter(|&entry| fast.has(entry)) {
 assert_eq!(fast.typed(entry).err(), None, "{text}"); }
        for input in inputs::small(fast.parameters()).take(30) {
            let start = fast.start(&input).unwrap();
            assert_eq!(start, slow.start(&input).unwrap(), "{text}");
            assert_eq!(fast.is_valid(&input).unwrap(), slow.is_valid(&input).unwrap(), "{text}");
            assert_eq!(fast.options(&start).unwrap(), slow.options(&start).unwrap(), "{text}");
        }
    }
}
