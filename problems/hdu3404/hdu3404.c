/* hdu3404, Switch lights: a lit cell (x, y) is worth the nim product of x and y, and the second
   player wins exactly when these xor to 0. For F = 2^(2^n), F times a smaller number is the
   ordinary product, and F times F is F xor F / 2. That gives a product from those of its halves. */
#include <stdio.h>

#define BITS 16

/* The nim product of a and b, which are below 2^bits. */
static int product(int a, int b, int bits)
{
    static unsigned char of_bytes[256][256];
    int half = bits / 2, mask = (1 << half) - 1;
    int low, high, mixed, result;

    if (a < 2 || b < 2)
        return a * b;
    if (bits <= 8 && of_bytes[a][b] != 0)
        return of_bytes[a][b];
    low = product(a & mask, b & mask, half);
    high = product(a >> half, b >> half, half);
    mixed = product((a & mask) ^ (a >> half), (b & mask) ^ (b >> half), half);
    result = ((mixed ^ low) << half) ^ low ^ product(high, 1 << (half - 1), half);
    if (bits <= 8)
        of_bytes[a][b] = (unsigned char)result;
    return result;
}

int main(void)
{
    int cases, cells, x, y;

    if (scanf("%d", &cases) != 1)
        return 0;
    while (cases-- > 0 && scanf("%d", &cells) == 1) {
        int sum = 0;

        while (cells-- > 0) {
            if (scanf("%d %d", &x, &y) != 2 || x < 1 || y < 1 || (x | y) >= 1 << BITS) {
                fputs("a coordinate is missing, or not from 1 to 65535\n", stderr);
                return 1;
            }
            sum ^= product(x, y, BITS);
        }
        puts(sum != 0 ? "Have a try, lxhgww." : "Don't waste your time.");
    }
    return 0;
}
