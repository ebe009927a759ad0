// Codeforces 36D: move one cell down or right, or k cells along the diagonal.
fn moves(n, m, k) {
    if n > 1 { to(n - 1, m, k) }
    if m > 1 { to(n, m - 1, k) }
    if n > k && m > k { to(n - k, m - k, k) }
}
fn valid(n, m, k) { n >= 1 && m >= 1 && k >= 1 }
