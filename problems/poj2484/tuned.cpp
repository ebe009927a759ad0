// The rival in `cargo xtask bench`.
#include "tuned.h"

int main() {
    static const Word words[] = {{"Bob\n", 4}, {"Alice\n", 6}};
    In in;
    Out out;
    while (uint32_t coins = in.number()) out.word(words[coins <= 2]);
}
