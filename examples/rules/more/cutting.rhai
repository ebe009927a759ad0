// POJ 2311: cut a sheet in two. Whoever cuts out a single cell wins, so nobody leaves a strip.
fn moves(w, h) {
    for k in 2..=w / 2 { split([[k, h], [w - k, h]]) }
    for k in 2..=h / 2 { split([[w, k], [w, h - k]]) }
}
fn valid(w, h) { w >= 2 && h >= 2 }
