// HDU 1851 with two piles and one limit: take 1 to m from either pile.
fn moves(a, b, m) {
    for k in 1..=min(a, m) { to(a - k, b, m) }
    for k in 1..=min(b, m) { to(a, b - k, m) }
}
fn valid(a, b, m) { m >= 1 }
