// Nim on any number of piles, solved by search.
fn input() { piles(1) }
fn moves(a) {
    for i in 0..a.len() {
        for left in 0..a[i] { to(a.changed(i, left).sorted()) }
    }
}
