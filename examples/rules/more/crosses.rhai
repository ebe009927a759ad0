// POJ 3537: three crosses in a row win, so a cross spoils two cells on each side.
fn moves(n) {
    for k in 1..=(n + 1) / 2 { split([max(k - 3, 0), max(n - k - 2, 0)]) }
}
