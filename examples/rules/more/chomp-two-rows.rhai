// Chomp on rows of a and b squares. The poisoned square cannot be eaten.
fn moves(a, b) {
    for k in 1..a { to(k, min(b, k)) }
    for k in 0..b { to(a, k) }
}
fn valid(a, b) { a >= 1 && a >= b }
