// Take an even number from one pile, and put half of them on the other.
fn moves(a, b) {
    for half in 1..=a / 2 { to(a - 2 * half, b + half) }
    for half in 1..=b / 2 { to(a + half, b - 2 * half) }
}
