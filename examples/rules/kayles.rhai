// Kayles: knock down one pin of a row, or two neighbours. That can leave two rows.
fn moves(n) {
    for standing in max(0, n - 2)..n {
        for left in 0..=standing / 2 { split([left, standing - left]) }
    }
}
