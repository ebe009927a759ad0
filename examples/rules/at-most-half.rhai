// Take at least one stone, and at most half the pile.
fn moves(n) {
    for left in (n + 1) / 2..n { to(left) }
}
fn valid(n) { n > 0 }
