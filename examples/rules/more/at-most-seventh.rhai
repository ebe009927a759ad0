// Take up to a seventh of the pile.
fn moves(n) {
    for k in 1..=n / 7 { to(n - k) }
}
