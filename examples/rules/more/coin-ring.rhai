// HDU 3951: take 1 to k coins that touch from a ring of n.
fn moves(n, k, is_ring) {
    for take in 1..=min(n, k) {
        if is_ring == 1 { to(n - take, k, 0); continue }
        for left in 0..=(n - take) / 2 { split([[left, k, 0], [n - take - left, k, 0]]) }
    }
}
fn start(n, k) { [n, k, 1] }
fn valid(n, k) { n >= 1 && k >= 1 }
