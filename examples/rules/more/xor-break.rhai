// Codeforces 1934D2: keep a or b, and break it into two smaller numbers whose xor it is.
fn moves(a, b) {
    for p in [a, b] {
        for x in 1..p { if (x ^ p) < x { to(x, x ^ p) } }
    }
}
fn start(n) { [n, n] }
fn valid(n) { n >= 1 }
