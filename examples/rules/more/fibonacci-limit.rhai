// Fibonacci Nim in mid-game: take up to `most`, and the next player up to twice that.
fn moves(n, most) {
    for k in 1..=min(n, most) { to(n - k, 2 * k) }
}
fn valid(n, most) { n >= 1 && most >= 1 }
