// AtCoder ABC368 F: replace a pile by a smaller divisor of it.
fn input() { piles(1) }
fn moves(a) {
    for i in 0..a.len() {
        for d in 1..a[i] { if a[i] % d == 0 { to(a.changed(i, d)) } }
    }
}
