/* poj2484, A Funny Game: take one coin, or two that touch, from a ring. Alice can take one or
   two coins at once. With more, Bob cuts what is left into two equal rows and mirrors her. */
#include <stdio.h>

int main(void)
{
    int coins;

    while (scanf("%d", &coins) == 1 && coins != 0)
        puts(coins <= 2 ? "Alice" : "Bob");
    return 0;
}
