// The rival in `cargo xtask bench`.
#include "tuned.h"

int main() {
    static const Word words[] = {{"1\n", 2}, {"0\n", 2}};
    In in;
    Out out;
    while (in.more()) {
        int64_t x = in.number(), y = in.number();
        int64_t below = (x - y) & ((x - y) >> 63), a = y + below, b = x - below, gap = b - a;
        out.word(words[uint64_t(gap * b - a * a) + gap <= uint64_t(2 * a) && gap * b >= a * a]);
    }
}
