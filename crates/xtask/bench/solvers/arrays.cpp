// The array loops that a contestant writes, for the games of gamecore's example `solvers`.
// `arrays GAME dense` prints how many positions are P; `arrays GAME grundy-dense`, the values' sum.
#include <cstdio>
#include <string>

const int LARGEST_PILE = 100000, SIDE = 201, PINS = 20;
static bool wins[1 << PINS];
static int values[1 << PINS], seen_by[1024];

static int mex(int position) {
    int value = 0;
    while (seen_by[value] == position) value++;
    return value;
}

// Calls `visit` with each option, until it returns true.
template <class Visit> static bool squares(int pile, Visit visit) {
    for (int root = 1; root * root <= pile; root++)
        if (visit(pile - root * root)) return true;
    return false;
}

template <class Visit> static bool wythoff(int cell, Visit visit) {
    int a = cell / SIDE, b = cell % SIDE;
    for (int left = 0; left < a; left++)
        if (visit(left * SIDE + b)) return true;
    for (int left = 0; left < b; left++)
        if (visit(a * SIDE + left)) return true;
    for (int take = 1; take <= a && take <= b; take++)
        if (visit((a - take) * SIDE + b - take)) return true;
    return false;
}

template <class Visit> static bool subsets(int standing, Visit visit) {
    for (int left = standing; left; left &= left - 1)
        if (visit(standing ^ (left & -left))) return true;
    for (int left = standing & standing >> 1; left; left &= left - 1)
        if (visit(standing ^ (left & -left) * 3)) return true;
    return false;
}

template <class Moves> static long long solve(bool grundy, int count, Moves moves) {
    long long total = 0;
    if (grundy) {
        for (int at = 0; at < count; at++) {
            moves(at, [at](int option) { seen_by[values[option]] = at; return false; });
            total += values[at] = mex(at);
        }
    } else {
        for (int at = 0; at < count; at++) {
            wins[at] = moves(at, [](int option) { return !wins[option]; });
            total += !wins[at];
        }
    }
    return total;
}

static long long paper() {
    static int sheets[SIDE][SIDE];
    long long total = 0;
    for (int w = 0; w < SIDE; w++)
        for (int h = 0; h < SIDE; h++) {
            int at = w * SIDE + h;
            for (int cut = 2; cut <= w / 2; cut++) seen_by[sheets[cut][h] ^ sheets[w - cut][h]] = at;
            for (int cut = 2; cut <= h / 2; cut++) seen_by[sheets[w][cut] ^ sheets[w][h - cut]] = at;
            total += sheets[w][h] = mex(at);
        }
    return total;
}

int main(int count, char **arguments) {
    if (count != 3) return 2;
    std::string game = arguments[1];
    bool grundy = std::string(arguments[2]) == "grundy-dense";
    for (int &by : seen_by) by = -1;
    long long total;
    if (game == "squares")
        total = solve(grundy, LARGEST_PILE + 1, [](int at, auto visit) { return squares(at, visit); });
    else if (game == "wythoff")
        total = solve(grundy, SIDE * SIDE, [](int at, auto visit) { return wythoff(at, visit); });
    else if (game == "subsets")
        total = solve(grundy, 1 << PINS, [](int at, auto visit) { return subsets(at, visit); });
    else if (game == "paper")
        total = paper();
    else
        return 2;
    std::printf("%lld\n", total);
}
