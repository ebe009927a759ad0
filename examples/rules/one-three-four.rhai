// Take 1, 3 or 4 stones.
fn moves(n) {
    if n >= 1 { to(n - 1) }
    if n >= 3 { to(n - 3) }
    if n >= 4 { to(n - 4) }
}
