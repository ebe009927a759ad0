// A knight that must near the corner, as in HackerRank's "A Chessboard Game".
fn moves(x, y) {
    if x >= 2 { to(x - 2, y + 1); if y >= 1 { to(x - 2, y - 1) } }
    if y >= 2 { to(x + 1, y - 2); if x >= 1 { to(x - 1, y - 2) } }
}
