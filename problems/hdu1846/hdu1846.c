/* hdu1846, Brave Game: one pile of n stones, and a move takes 1 to m of them.
   The second player wins exactly when m + 1 divides n. */
#include <stdio.h>

int main(void)
{
    int cases, stones, max_take;

    if (scanf("%d", &cases) != 1)
        return 0;
    while (cases-- > 0 && scanf("%d %d", &stones, &max_take) == 2)
        puts(stones % (max_take + 1) != 0 ? "first" : "second");
    return 0;
}
