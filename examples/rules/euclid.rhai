// Euclid's game: take a multiple of one number from the other. Whoever makes a 0 wins.
fn moves(a, b) {
    if a > 0 && b > 0 {
        for left in range(a % b, a, b) { to(left, b) }
        for left in range(b % a, b, a) { to(a, left) }
    }
}
fn valid(a, b) { min(a, b) > 0 }
