// HDU 3032: take any number from a pile, or split it in two.
fn input() { piles(1) }
fn moves(a) {
    for i in 0..a.len() {
        to(a.without(i));
        for left in 1..a[i] { to(a.changed(i, left)); to(a.changed(i, left) + [a[i] - left]) }
    }
}
