// Codeforces 2004E: take a number that is coprime to the pile.
fn moves(n) {
    for k in 1..=n {
        let a = n;
        let b = k;
        while b > 0 { let r = a % b; a = b; b = r }
        if a == 1 { to(n - k) }
    }
}
