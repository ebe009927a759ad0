// Moore's Nim, as in Luogu P2490: take from one pile or two.
fn moves(a, b, c) {
    for x in 0..=a { for y in 0..=b { if x + y < a + b { to(x, y, c) } } }
    for z in 0..c {
        for x in 0..=a { to(x, b, z) }
        for y in 0..b { to(a, y, z) }
    }
}
