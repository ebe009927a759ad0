// Codeforces 1472D: take numbers in turn. Even ones score for First, and odd ones for Second.
fn input() { piles(1) }
fn start(a) { [a, 0] }
fn moves(a, lead) {
    if a.is_empty() { return if lead == 0 { draw() } else { first_wins(lead > 0) } }
    for i in 0..a.len() {
        let points = if (a[i] % 2 == 0) == first() { a[i] } else { 0 };
        to(a.without(i), if first() { lead + points } else { lead - points });
    }
}
