/* poj3922: take at most k times the last take. The losing piles start at 1, and each is the last
   one, a, plus the least of them that is at least a / k. Any other pile is a sum of these, taken
   greedily, and the least winning take is the sum's smallest term. */
#include <stdio.h>

#define MAX_STONES 100000000
#define MAX_FACTOR 100000
/* The largest n and k need about 750,000. */
#define MAX_TERMS 800000

static int losing[MAX_TERMS];

static int smallest_term(int stones, int factor)
{
    int last = 0, step = 0;

    losing[0] = 1;
    while (losing[last] < stones) {
        /* A term is at most twice the one before, so this product stays below 2^31. */
        while (losing[step] * factor < losing[last])
            step++;
        losing[last + 1] = losing[last] + losing[step];
        last++;
    }
    for (; losing[last] != stones; last--)
        if (losing[last] < stones)
            stones -= losing[last];
    return stones;
}

int main(void)
{
    int cases, number, stones, factor;

    if (scanf("%d", &cases) != 1)
        return 0;
    for (number = 1; number <= cases && scanf("%d %d", &stones, &factor) == 2; number++) {
        int take;

        if (stones < 1 || stones > MAX_STONES || factor < 1 || factor > MAX_FACTOR) {
            fputs("n or k is beyond the statement's bounds\n", stderr);
            return 1;
        }
        take = smallest_term(stones, factor);
        if (take == stones)
            printf("Case %d: lose\n", number);
        else
            printf("Case %d: %d\n", number, take);
    }
    return 0;
}
