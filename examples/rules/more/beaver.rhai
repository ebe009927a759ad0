// Codeforces 78C: gnaw a log of length m into equal parts of at least k. Pairs of parts cancel.
fn moves(m, k) {
    for parts in 2..=m / k {
        if m % parts == 0 { if parts % 2 == 1 { to(m / parts, k) } else { split([]) } }
    }
}
fn valid(m, k) { m >= 1 && k >= 1 }
