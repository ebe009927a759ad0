// HDU 2897, with --misere: take p to q coins, or all if fewer than p are left.
fn moves(n, p, q) {
    if n > 0 && n < p { to(0, p, q) }
    for k in p..=min(n, q) { to(n - k, p, q) }
}
fn valid(n, p, q) { n >= 1 && 1 <= p && p <= q }
