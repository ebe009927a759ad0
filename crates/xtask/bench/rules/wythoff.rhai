// Wythoff's game: take any number from one pile, or the same number from both.
fn moves(a, b) {
    for take in 1..=a { to(a - take, b) }
    for take in 1..=b { to(a, b - take) }
    for take in 1..=min(a, b) { to(a - take, b - take) }
}
