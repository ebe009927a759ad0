// The rival in `cargo xtask bench`.
#include "tuned.h"

int main() {
    static const Word words[] = {{"No\n", 3}, {"Yes\n", 4}};
    In in;
    Out out;
    while (in.more()) {
        uint32_t sum = 0, all_bits = 0;
        for (uint32_t count = in.number(); count; count--) {
            uint32_t row = in.number();
            sum ^= row;
            all_bits |= row;
        }
        out.word(words[sum != (all_bits <= 1)]);
    }
}
