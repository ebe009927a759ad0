// Bash's game: take 1 to m stones. The limit m is part of the position, and no move changes it.
fn moves(n, m) {
    for left in max(0, n - m)..n { to(left, m) }
}
fn valid(n, m) { m > 0 }
