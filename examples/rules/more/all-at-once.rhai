// Codeforces 282D with three piles: take from one pile, or equally from all.
fn moves(a, b, c) {
    for k in 0..a { to(k, b, c) }
    for k in 0..b { to(a, k, c) }
    for k in 0..c { to(a, b, k) }
    for k in 1..=min(a, min(b, c)) { to(a - k, b - k, c - k) }
}
