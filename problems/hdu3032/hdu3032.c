/* hdu3032, Lasker's Nim: take from a heap, or split it in two. A heap's Grundy value is its size,
   except that 4k + 3 and 4k + 4 swap. The second player wins exactly when the values xor to 0. */
#include <stdio.h>

/* Unsigned, because the largest heap, 2^31 - 1, has the value 2^31. */
static unsigned grundy(unsigned heap)
{
    if (heap % 4 == 3)
        return heap + 1;
    if (heap % 4 == 0 && heap > 0)
        return heap - 1;
    return heap;
}

/* The next number, or 0 at the end of the input. scanf is too slow for a million heaps. */
static unsigned read_number(void)
{
    static char block[1 << 16];
    static size_t at, length;
    unsigned number = 0;
    int has_digits = 0;

    for (;; at++) {
        if (at == length) {
            at = 0;
            length = fread(block, 1, sizeof block, stdin);
        }
        if (length > 0 && block[at] >= '0' && block[at] <= '9') {
            number = 10 * number + (block[at] - '0');
            has_digits = 1;
        } else if (has_digits || length == 0) {
            return number;
        }
    }
}

int main(void)
{
    unsigned cases, heaps;

    for (cases = read_number(); cases > 0; cases--) {
        unsigned sum = 0;

        for (heaps = read_number(); heaps > 0; heaps--)
            sum ^= grundy(read_number());
        puts(sum != 0 ? "Alice" : "Bob");
    }
    return 0;
}
