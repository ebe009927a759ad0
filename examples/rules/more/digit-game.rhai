// Subtract the largest digit, or the smallest that is not 0 (USACO's "Cow Digit Game").
fn moves(n) {
    let low = 9;
    let high = 0;
    let rest = n;
    while rest > 0 {
        let digit = rest % 10;
        if digit > 0 { low = min(low, digit); high = max(high, digit) }
        rest /= 10;
    }
    if n > 0 { to(n - low); to(n - high) }
}
