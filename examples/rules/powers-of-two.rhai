// Take 1, 2, 4, 8, ... stones.
fn moves(n) {
    let take = 1;
    while take <= n { to(n - take); take += take }
}
