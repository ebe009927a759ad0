// HDU 2486 with k = 1: take no more than the last move did, and at first not all.
fn moves(n, most) {
    for k in 1..=min(n, most) { to(n - k, min(k, n - k)) }
}
fn start(n) { [n, n - 1] }
fn valid(n) { n >= 1 }
