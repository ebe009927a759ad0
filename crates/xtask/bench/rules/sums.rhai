// Replace two numbers by their sum, rounded down to even. First wants the last one large.
fn input() { piles(1) }
fn moves(a) {
    if a.len() == 1 { return finish(a[0]) }
    for j in 1..a.len() {
        for i in 0..j { to((a.without(j).without(i) + [(a[i] + a[j]) / 2 * 2]).sorted()) }
    }
}
