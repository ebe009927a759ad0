// AtCoder ABC027 C: replace x, at first 1, by 2x or 2x + 1. Whoever passes n loses.
fn moves(x, n) {
    if 2 * x <= n { to(2 * x, n) }
    if 2 * x + 1 <= n { to(2 * x + 1, n) }
}
fn start(n) { [1, n] }
fn valid(n) { n >= 1 }
