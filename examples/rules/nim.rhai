// Nim on three piles. With --misere it is misère Nim.
fn moves(a, b, c) {
    for take in 1..=a { to(a - take, b, c) }
    for take in 1..=b { to(a, b - take, c) }
    for take in 1..=c { to(a, b, c - take) }
}
