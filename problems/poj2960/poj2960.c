/* poj2960, S-Nim: a move takes one of the given amounts from one heap. A heap's Grundy value is
   the least that no move reaches, and the second player wins exactly when the values xor to 0. */
#include <stdio.h>
#include <stdlib.h>

#define MAX_MOVES 100
#define MAX_HEAP 10000

static int moves[MAX_MOVES], grundy[MAX_HEAP + 1];

static void check(int is_in_bounds)
{
    if (!is_in_bounds) {
        fputs("a number is missing, or beyond the statement's bounds\n", stderr);
        exit(1);
    }
}

static int read_number(void)
{
    int number;

    check(scanf("%d", &number) == 1 && number >= 0 && number <= MAX_HEAP);
    return number;
}

static void tabulate(int count)
{
    /* With k moves no value exceeds k. Marking with heap + 1 saves clearing the marks. */
    int reached_from[MAX_MOVES + 1] = {0};
    int heap, i;

    for (heap = 0; heap <= MAX_HEAP; heap++) {
        int value = 0;

        for (i = 0; i < count; i++)
            if (moves[i] <= heap)
                reached_from[grundy[heap - moves[i]]] = heap + 1;
        while (reached_from[value] == heap + 1)
            value++;
        grundy[heap] = value;
    }
}

int main(void)
{
    int count, positions, heaps, i;

    while (scanf("%d", &count) == 1 && count != 0) {
        check(count > 0 && count <= MAX_MOVES);
        for (i = 0; i < count; i++)
            moves[i] = read_number();
        tabulate(count);
        for (positions = read_number(); positions > 0; positions--) {
            int sum = 0;

            for (heaps = read_number(); heaps > 0; heaps--)
                sum ^= grundy[read_number()];
            putchar(sum != 0 ? 'W' : 'L');
        }
        putchar('\n');
    }
    return 0;
}
