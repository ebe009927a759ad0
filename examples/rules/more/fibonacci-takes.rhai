// HDU 1848: take a Fibonacci number.
fn moves(n) {
    let take = 1;
    let next = 2;
    while take <= n { to(n - take); next += take; take = next - take }
}
