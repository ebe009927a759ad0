// HDU 6869 with k = 1: Wythoff's game, but the two amounts may differ by 1.
fn moves(a, b) {
    for k in 0..a { to(k, b) }
    for k in 0..b { to(a, k) }
    for x in 1..=a {
        for y in max(x - 1, 1)..=min(x + 1, b) { to(a - x, b - y) }
    }
}
