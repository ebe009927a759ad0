// Codeforces 1537D: subtract a divisor other than 1 and n.
fn moves(n) {
    let d = 2;
    while d * d <= n {
        if n % d == 0 { to(n - d); to(n - n / d) }
        d += 1;
    }
}
fn valid(n) { n >= 1 }
