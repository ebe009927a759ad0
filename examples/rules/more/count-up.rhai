// HDU 4764: add 1 to k to a number that starts at 0. Whoever reaches n loses.
fn moves(n, k) {
    for step in 1..=min(k, n - 1) { to(n - step, k) }
}
fn valid(n, k) { n >= 1 && k >= 1 }
