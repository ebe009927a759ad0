// Take up to 11 from one pile, or up to 16 from the other.
fn moves(a, b) {
    for k in 1..=min(a, 11) { to(a - k, b) }
    for k in 1..=min(b, 16) { to(a, b - k) }
}
