/* The integer instructions for which C has no operator, under their names in WebAssembly. */

static D I64Clz(D a)
{
    W n = 0, step;
    for (step = 32; step; step /= 2)
        if (!(a >> (64 - step))) n += step, a <<= step;
    return n + !a;
}

static D I64Popcnt(D a)
{
    a -= (a >> 1) & 0x5555555555555555ULL;
    a = (a & 0x3333333333333333ULL) + ((a >> 2) & 0x3333333333333333ULL);
    return (((a + (a >> 4)) & 0x0f0f0f0f0f0f0f0fULL) * 0x0101010101010101ULL) >> 56;
}

static D I64Ctz(D a) { return I64Popcnt(~a & (a - 1)); }

static W I32Popcnt(W a)
{
    a -= (a >> 1) & 0x55555555;
    a = (a & 0x33333333) + ((a >> 2) & 0x33333333);
    return (((a + (a >> 4)) & 0x0f0f0f0f) * 0x01010101) >> 24;
}

static W I32Clz(W a) { return (W)I64Clz(a) - 32; }

static W I32Ctz(W a) { return I32Popcnt(~a & (a - 1)); }

static W I32Rotl(W a, W n) { return a << (n & 31) | a >> ((32 - n) & 31); }

static W I32Rotr(W a, W n) { return I32Rotl(a, 32 - n); }

static D I64Rotl(D a, D n) { return a << (n & 63) | a >> ((64 - n) & 63); }

static D I64Rotr(D a, D n) { return I64Rotl(a, 64 - n); }
