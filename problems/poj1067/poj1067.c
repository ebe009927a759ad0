/* poj1067: Wythoff's game. Piles a <= b with gap k lose exactly when a = floor(k * phi).
   A 53-bit phi is too coarse for that. As phi^2 = phi + 1, the same test in integers is
   a^2 <= k * b and (a + 1)^2 > k * (b + 1), and these products fit in 63 bits. */
#include <stdio.h>

static int is_losing(long long a, long long b)
{
    long long gap = b - a;

    return a * a <= gap * b && (a + 1) * (a + 1) > gap * (b + 1);
}

int main(void)
{
    /* Read as int: old Windows libraries disagree on the format for long long. */
    int a, b;

    while (scanf("%d %d", &a, &b) == 2)
        puts((a <= b ? is_losing(a, b) : is_losing(b, a)) ? "0" : "1");
    return 0;
}
