// Codeforces 1747C with three numbers: lower the first, and swap it with another.
fn moves(a, b, c) {
    if a > 0 { to(b, a - 1, c); to(c, b, a - 1) }
}
fn valid(a, b, c) { a >= 1 && b >= 1 && c >= 1 }
