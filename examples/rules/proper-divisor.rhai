// Take a divisor of the pile, other than the whole pile.
fn moves(n) {
    for divisor in 1..=n / 2 {
        if n % divisor == 0 { to(n - divisor) }
    }
}
fn valid(n) { n > 0 }
