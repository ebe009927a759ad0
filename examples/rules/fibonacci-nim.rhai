// Fibonacci Nim: take at most twice what was last taken. The first move must leave a stone.
fn start(n) { [n, n - 1] }
fn moves(n, cap) {
    for take in 1..=cap {
        let left = n - take;
        to(left, min(left, 2 * take));
    }
}
fn valid(n) { n > 0 }
