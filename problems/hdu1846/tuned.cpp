// The rival in `cargo xtask bench`.
#include "tuned.h"

int main() {
    static const Word words[] = {{"second\n", 7}, {"first\n", 6}};
    In in;
    Out out;
    for (uint32_t cases = in.number(); cases; cases--) {
        uint32_t stones = in.number(), max_take = in.number();
        out.word(words[stones % (max_take + 1) != 0]);
    }
}
