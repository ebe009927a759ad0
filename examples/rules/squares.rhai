// Take 1, 4, 9, 16, ... stones. No formula is known for this game.
fn moves(n) {
    let root = 1;
    while root * root <= n { to(n - root * root); root += 1 }
}
