// Take 1, 2 or k stones.
fn moves(n, k) {
    if n >= 1 { to(n - 1, k) }
    if n >= 2 { to(n - 2, k) }
    if n >= k { to(n - k, k) }
}
fn valid(n, k) { k > 2 }
