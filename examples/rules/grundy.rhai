// Grundy's game: split a pile into two of different sizes.
fn moves(n) {
    for large in n / 2 + 1..n { split([n - large, large]) }
}
