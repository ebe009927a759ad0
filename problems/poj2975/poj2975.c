/* poj2975, Nim: count the winning first moves. A move wins when it makes the xor 0, so it
   must cut a pile p to p xor sum, which is a move only if that is smaller than p. */
#include <stdio.h>

#define MAX_PILES 1000

int main(void)
{
    static int piles[MAX_PILES];
    int count, i;

    while (scanf("%d", &count) == 1 && count != 0) {
        int sum = 0, moves = 0;

        for (i = 0; i < count; i++) {
            if (i == MAX_PILES || scanf("%d", &piles[i]) != 1) {
                fputs("a case is cut short, or has over 1000 piles\n", stderr);
                return 1;
            }
            sum ^= piles[i];
        }
        for (i = 0; i < count; i++)
            if ((piles[i] ^ sum) < piles[i])
                moves++;
        printf("%d\n", moves);
    }
    return 0;
}
