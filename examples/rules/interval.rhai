// Take at least `low` stones, and at most `high`.
fn moves(n, low, high) {
    for left in max(0, n - high)..=n - low { to(left, low, high) }
}
fn valid(n, low, high) { low > 0 && high >= low }
