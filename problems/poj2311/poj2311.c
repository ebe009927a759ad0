/* poj2311, Cutting Game: who leaves a side of 1 loses at once, so only the other cuts are moves.
   A cut is worth the xor of its two pieces, a sheet the least value that no cut is worth, and the
   second player wins exactly when that is 0. */
#include <stdio.h>

#define MAX_SIDE 200
/* A sheet has fewer than 200 cuts, so every value, and every xor of two, is below this. */
#define VALUES 256

static int grundy[MAX_SIDE + 1][MAX_SIDE + 1];

static int least_unreached(int width, int height)
{
    char is_reached[VALUES] = {0};
    int cut, value = 0;

    for (cut = 2; cut <= width / 2; cut++)
        is_reached[grundy[cut][height] ^ grundy[width - cut][height]] = 1;
    for (cut = 2; cut <= height / 2; cut++)
        is_reached[grundy[width][cut] ^ grundy[width][height - cut]] = 1;
    while (is_reached[value])
        value++;
    return value;
}

int main(void)
{
    int width, height;

    for (width = 2; width <= MAX_SIDE; width++)
        for (height = 2; height <= MAX_SIDE; height++)
            grundy[width][height] = least_unreached(width, height);
    while (scanf("%d %d", &width, &height) == 2) {
        if (width < 2 || width > MAX_SIDE || height < 2 || height > MAX_SIDE) {
            fputs("a side is not from 2 to 200\n", stderr);
            return 1;
        }
        puts(grundy[width][height] != 0 ? "WIN" : "LOSE");
    }
    return 0;
}
