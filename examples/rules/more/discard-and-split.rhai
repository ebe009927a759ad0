// Luogu P2148: throw one pile away, and split the other in two.
fn moves(a, b) {
    for k in 1..a { to(k, a - k) }
    for k in 1..b { to(k, b - k) }
}
fn valid(a, b) { a >= 1 && b >= 1 }
