// Take at least one stone, and at most half the pile.
fn moves(n) { for take in 1..=n / 2 { to(n - take) } }
fn claim(n) { (n & (n + 1)) != 0 }
