/* hdu2509, Be the Winner: misere Nim. If some row is longer than 1, the first player loses
   when the xor is 0, as in Nim. With single apples only, an odd number of them loses. */
#include <stdio.h>

int main(void)
{
    int count, row;

    while (scanf("%d", &count) == 1) {
        int sum = 0, losing_sum = 1;

        while (count-- > 0 && scanf("%d", &row) == 1) {
            sum ^= row;
            if (row > 1)
                losing_sum = 0;
        }
        puts(sum != losing_sum ? "Yes" : "No");
    }
    return 0;
}
