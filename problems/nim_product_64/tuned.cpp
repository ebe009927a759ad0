// The rival in `cargo xtask bench`: 16-bit logarithm tables, block I/O, and no checks.
#include "tuned.h"

typedef uint64_t u64;
typedef uint32_t u32;

// 10279 generates the 16-bit nimbers, and its cube is 2^15.
const u32 ORDER = 65535, GENERATOR = 10279, LOG_OF_HALF = 3;
static uint16_t logs[ORDER + 1], powers[2 * ORDER + 16];
static u32 four_digits[10000];

static u32 slow_product(u32 a, u32 b, int bits) {
    if (bits == 1) return a & b;
    int half = bits / 2;
    u32 mask = (1u << half) - 1, low = slow_product(a & mask, b & mask, half);
    u32 middle = slow_product((a ^ a >> half) & mask, (b ^ b >> half) & mask, half);
    u32 high = slow_product(slow_product(a >> half, b >> half, half), 1u << (half - 1), half);
    return (middle ^ low) << half ^ low ^ high;
}

static void build_tables() {
    static uint16_t by_low[256], by_high[256];
    for (u32 byte = 0; byte < 256; byte++) {
        by_low[byte] = slow_product(byte, GENERATOR, 16);
        by_high[byte] = slow_product(byte << 8, GENERATOR, 16);
    }
    u32 power = 1;
    for (u32 log = 0; log < 2 * ORDER + 16; log++) {
        powers[log] = power;
        if (log < ORDER) logs[power] = log;
        power = by_low[power & 255] ^ by_high[power >> 8];
    }
    for (u32 n = 0; n < 10000; n++)
        four_digits[n] = 0x30303030 + n / 1000 + (n / 100 % 10 << 8) + (n / 10 % 10 << 16) + (n % 10 << 24);
}

static INLINE u32 product_16(uint16_t a, uint16_t b, u32 scale) {
    return a && b ? powers[logs[a] + logs[b] + scale] : 0;
}

static INLINE u32 product_32(u32 a, u32 b, u32 scale) {
    u32 low = product_16(a, b, scale), middle = product_16(a ^ a >> 16, b ^ b >> 16, scale);
    return (middle ^ low) << 16 ^ low ^ product_16(a >> 16, b >> 16, scale + LOG_OF_HALF);
}

static INLINE u64 product_64(u64 a, u64 b) {
    u32 low = product_32(a, b, 0), middle = product_32(a ^ a >> 32, b ^ b >> 32, 0);
    u32 scaled = product_32(a >> 32, b >> 32, LOG_OF_HALF);
    u32 high = (scaled ^ scaled >> 16) << 16 ^ product_16(scaled >> 16, 1, LOG_OF_HALF);
    return u64(middle ^ low) << 32 ^ low ^ high;
}

// Eight digits at a time while there are so many, then one by one.
static INLINE u64 read_64(In &in) {
    in.skip_blanks();
    u64 value = 0, word;
    for (int i = 0; i < 2; i++, in.at += 8) {
        memcpy(&word, in.at, 8);
        if (~word & 0x1010101010101010) break;
        word = (word & 0x0f0f0f0f0f0f0f0f) * 2561 >> 8;
        word = (word & 0x00ff00ff00ff00ff) * 6553601 >> 16;
        value = value * 100000000 + ((word & 0x0000ffff0000ffff) * 42949672960001 >> 32);
    }
    for (int digit; (digit = *in.at++ - '0') >= 0;) value = value * 10 + digit;
    return value;
}

// Four digits at a time. Only the first group is cut short.
static INLINE void write_64(Out &out, u64 value) {
    u64 rest = value % 10000000000000000;
    u32 upper = rest / 100000000, lower = rest % 100000000;
    u32 groups[] = {u32(value / 10000000000000000), upper / 10000, upper % 10000, lower / 10000, lower % 10000};
    int first = 0;
    while (first < 4 && !groups[first]) first++;
    int zeros = (groups[first] < 1000) + (groups[first] < 100) + (groups[first] < 10);
    u32 lead = four_digits[groups[first]] >> 8 * zeros;
    memcpy(out.at, &lead, 4);
    out.at += 4 - zeros;
    for (int group = first + 1; group < 5; group++, out.at += 4) memcpy(out.at, &four_digits[groups[group]], 4);
    out.word({"\n", 1});
}

int main() {
    build_tables();
    In in;
    Out out;
    for (u32 cases = in.number(); cases; cases--) {
        u64 a = read_64(in), b = read_64(in);
        write_64(out, product_64(a, b));
    }
}
