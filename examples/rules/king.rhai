// A king steps left, down or diagonally toward the corner (0, 0).
fn moves(a, b) {
    if min(a, b) > 0 { to(a - 1, b - 1) }
    if a != 0 { to(a - 1, b) }
    if b != 0 { to(a, b - 1) }
}
