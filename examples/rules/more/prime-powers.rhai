// Luogu P4018: take 1, or a power of a prime.
fn moves(n) {
    if n >= 1 { to(n - 1) }
    let composite = blob(n + 1);
    for p in 2..=n {
        if composite[p] == 1 { continue }
        if p * p <= n { for m in range(p * p, n + 1, p) { composite[m] = 1 } }
        let k = p;
        while k <= n { to(n - k); k *= p }
    }
}
