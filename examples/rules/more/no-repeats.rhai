// Codeforces 768E: take any number that has not been taken from this pile before.
fn moves(n, used) {
    for k in 1..=n {
        if (used & (1 << k)) == 0 { to(n - k, (used | (1 << k)) & ((2 << (n - k)) - 1)) }
    }
}
fn start(n) { [n, 0] }
fn valid(n) { n <= 60 }
