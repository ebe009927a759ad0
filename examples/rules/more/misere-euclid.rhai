// Euclid's game (HDU 1525), with --misere.
fn moves(a, b) {
    if a == 0 || b == 0 { return }
    for k in 1..=a / b { to(a - k * b, b) }
    for k in 1..=b / a { to(a, b - k * a) }
}
fn valid(a, b) { a >= 1 && b >= 1 }
