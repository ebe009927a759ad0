// Codeforces 603C: take one, or turn a pile of 2x into k piles of x.
fn moves(n, k) {
    if n == 0 { return }
    to(n - 1, k);
    if n % 2 == 0 { if k % 2 == 1 { to(n / 2, k) } else { to(0, k) } }
}
fn valid(n, k) { k >= 1 }
