// Codeforces 87C: split a pile into two or more whose sizes fall by exactly 1.
fn moves(n) {
    let k = 2;
    while k * (k + 1) / 2 <= n {
        let rest = n - k * (k - 1) / 2;
        if rest % k == 0 {
            let parts = [];
            for i in 0..k { parts.push(rest / k + i) }
            split(parts);
        }
        k += 1;
    }
}
