// AtCoder ARC091 F with K = 3: take up to a third of the pile.
fn moves(n) {
    for k in 1..=n / 3 { to(n - k) }
}
