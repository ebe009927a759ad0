// Codeforces 1719A: move a chip an odd number of cells up or right.
fn moves(n, m) {
    for k in range(1, n, 2) { to(n - k, m) }
    for k in range(1, m, 2) { to(n, m - k) }
}
fn valid(n, m) { n >= 1 && m >= 1 }
