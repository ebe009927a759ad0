// POJ 1704 with three coins: move a coin left, without passing another.
fn moves(a, b, c) {
    for k in 1..a { to(k, b, c) }
    for k in a + 1..b { to(a, k, c) }
    for k in b + 1..c { to(a, b, k) }
}
fn valid(a, b, c) { 1 <= a && a < b && b < c }
