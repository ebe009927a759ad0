// Take one stone from each of two piles.
fn moves(a, b, c) {
    if a > 0 && b > 0 { to(a - 1, b - 1, c) }
    if a > 0 && c > 0 { to(a - 1, b, c - 1) }
    if b > 0 && c > 0 { to(a, b - 1, c - 1) }
}
