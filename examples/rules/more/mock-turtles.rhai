// HDU 3537: turn a head over, with up to two coins to its left.
fn moves(n) {
    split([]);
    for a in 0..n {
        to(a);
        for b in 0..a { split([a, b]) }
    }
}
