// The input and output of each problem's tuned.cpp: as fast as a digit loop gets, with no checks.
// Both are locals of main with everything inlined, so that their pointers stay in registers.
#include <cstdint>
#include <cstring>
#include <unistd.h>

#define INLINE inline __attribute__((always_inline))

const int BLOCK = 1 << 16;
// Longer than any number with its blanks, so the digit loop needs no test for the buffer's end.
const int SLACK = 32;
static char in_buffer[SLACK + BLOCK + 2], out_buffer[BLOCK + SLACK];
static char *in_end = in_buffer;

// Moves the unread tail to the front, reads on, and returns where the next refill is due.
static __attribute__((noinline)) char *refill(char *at) {
    long kept = in_end > at ? in_end - at : 0;
    memmove(in_buffer, at, kept);
    long got = read(0, in_buffer + kept, BLOCK);
    in_end = in_buffer + kept + got;
    // Past the end of the input lies a 0.
    memcpy(in_end, "0", 2);
    return got > 0 ? in_end - SLACK : in_end + 2;
}

struct In {
    char *at = in_buffer, *due = in_buffer;

    INLINE void skip_blanks() {
        if (__builtin_expect(at >= due, 0)) {
            due = refill(at);
            at = in_buffer;
        }
        while (__builtin_expect(*at < '0', 0)) at++;
    }
    INLINE bool more() {
        skip_blanks();
        return at < in_end;
    }
    INLINE uint32_t number() {
        skip_blanks();
        uint32_t value = *at++ - '0';
        // Unrolled, each length has its own branch, which predicts better.
#pragma GCC unroll 10
        for (int i = 0; i < 10; i++) {
            int digit = *at++ - '0';
            if (digit < 0) break;
            value = value * 10 + digit;
        }
        return value;
    }
};

struct Word {
    char text[8];
    long length;
};

struct Out {
    char *at = out_buffer;

    INLINE void flush() {
        if (write(1, out_buffer, at - out_buffer) < 0) _exit(1);
        at = out_buffer;
    }
    // One store and no branch on the answer.
    INLINE void word(const Word &word) {
        memcpy(at, word.text, 8);
        at += word.length;
        if (__builtin_expect(at >= out_buffer + BLOCK, 0)) flush();
    }
    INLINE void number(uint32_t value) {
        char digits[10];
        int count = 0;
        do digits[count++] = '0' + value % 10; while (value /= 10);
        while (count) *at++ = digits[--count];
        word({"\n", 1});
    }
    INLINE ~Out() { flush(); }
};
