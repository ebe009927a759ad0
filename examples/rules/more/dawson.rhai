// Codeforces 1704F: colour two cells that touch.
fn moves(n) {
    if n >= 2 { for left in 0..=(n - 2) / 2 { split([left, n - 2 - left]) } }
}
