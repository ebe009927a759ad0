// HDU 5795: take any number from a pile, or split it into three.
fn moves(n) {
    for k in 0..n { to(k) }
    for a in 1..=n / 3 {
        for b in a..=(n - a) / 2 { split([a, b, n - a - b]) }
    }
}
