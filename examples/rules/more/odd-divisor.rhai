// Codeforces 1370C: divide by an odd divisor above 1, or subtract 1 from n > 1.
fn moves(n) {
    if n > 1 { to(n - 1) }
    for d in 3..=n { if d % 2 == 1 && n % d == 0 { to(n / d) } }
}
fn valid(n) { n >= 1 }
