// HDU 1517, POJ 2505: multiply p, at first 1, by 2 to 9. Whoever makes p >= n wins.
fn moves(p, n) {
    if p < n { for k in 2..=9 { to(min(p * k, n), n) } }
}
fn start(n) { [1, n] }
fn valid(n) { n >= 2 }
