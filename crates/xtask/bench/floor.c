/* The floor: reads the input in 64 KiB blocks and discards it. */
#include <unistd.h>

int main(void)
{
    static char block[1 << 16];

    while (read(0, block, sizeof block) > 0) {
    }
    return 0;
}
