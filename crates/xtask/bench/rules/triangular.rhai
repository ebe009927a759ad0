// Take a triangular number of stones.
fn moves(n) {
    let k = 1;
    while k * (k + 1) / 2 <= n {
        to(n - k * (k + 1) / 2);
        k += 1;
    }
}
