// Lasker's Nim: take any number from a pile, or split it in two.
fn moves(n) {
    for left in 0..n { to(left) }
    for small in 1..=n / 2 { split([small, n - small]) }
}
