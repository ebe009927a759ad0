// Codeforces 1823E: remove l to r vertices that are connected from a cycle of n.
fn moves(n, l, r, is_cycle) {
    for take in l..=min(n, r) {
        if is_cycle == 1 { to(n - take, l, r, 0); continue }
        for left in 0..=(n - take) / 2 { split([[left, l, r, 0], [n - take - left, l, r, 0]]) }
    }
}
fn start(n, l, r) { [n, l, r, 1] }
fn valid(n, l, r) { n >= 1 && 1 <= l && l < r }
