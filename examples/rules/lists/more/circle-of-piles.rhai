// Codeforces 1695B: take any number from the next pile of a circle.
fn input() { list(1) }
fn moves(a) {
    for left in 0..a[0] { to(a.without(0) + [left]) }
}
