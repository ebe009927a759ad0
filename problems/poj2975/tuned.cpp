// The rival in `cargo xtask bench`.
#include "tuned.h"

int main() {
    static uint32_t piles[1000];
    In in;
    Out out;
    while (uint32_t count = in.number()) {
        uint32_t sum = 0, moves = 0;
        for (uint32_t i = 0; i < count; i++) sum ^= piles[i] = in.number();
        for (uint32_t i = 0; i < count; i++) moves += (piles[i] ^ sum) < piles[i];
        out.number(moves);
    }
}
