// Codeforces 1451D: step k up or right, and stay within d of the origin.
fn moves(x, y, room) {
    if (x + 1) * (x + 1) + y * y <= room { to(x + 1, y, room) }
    if x * x + (y + 1) * (y + 1) <= room { to(x, y + 1, room) }
}
fn start(d, k) { [0, 0, d * d / (k * k)] }
fn valid(d, k) { 1 <= k && k <= d }
