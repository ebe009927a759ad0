// HDU 4203: take a power of k.
fn moves(n, k) {
    let take = 1;
    while take <= n {
        to(n - take, k);
        if k == 1 { break }
        take *= k;
    }
}
fn valid(n, k) { k >= 1 }
