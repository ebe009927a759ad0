/* poj2234, Matches Game: Nim. The first player loses exactly when the piles' xor is 0. */
#include <stdio.h>

int main(void)
{
    int count, pile;

    while (scanf("%d", &count) == 1) {
        int sum = 0;

        while (count-- > 0 && scanf("%d", &pile) == 1)
            sum ^= pile;
        puts(sum != 0 ? "Yes" : "No");
    }
    return 0;
}
