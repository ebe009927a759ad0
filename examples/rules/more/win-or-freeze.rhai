// Codeforces 150A, with --misere: replace n by a divisor other than 1 and n.
fn moves(n) {
    let d = 2;
    while d * d <= n {
        if n % d == 0 { to(d); to(n / d) }
        d += 1;
    }
}
fn valid(n) { n >= 1 }
