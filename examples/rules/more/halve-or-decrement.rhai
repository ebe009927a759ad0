// Take one, or halve the pile, rounding down.
fn moves(n) {
    if n > 0 { to(n - 1); to(n / 2) }
}
