/* launch INPUT OUTPUT COMMAND...: runs the command, and prints its nanoseconds and peak bytes.
   A child's peak memory starts at its parent's, so the parent has to be this small. */
#include <fcntl.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define RSS_UNIT 1LL
#else
#define RSS_UNIT 1024LL
#endif

static long long nanoseconds(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    int input = open(argv[1], O_RDONLY);
    int output = open(argv[2], O_WRONLY | O_CREAT | O_TRUNC, 0600);
    long long start = nanoseconds();
    pid_t child = fork();
    if (child == 0) {
        if (dup2(input, 0) >= 0 && dup2(output, 1) >= 0)
            execvp(argv[3], argv + 3);
        perror(argv[3]);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
        return 1;
    printf("%lld %lld\n", nanoseconds() - start, usage.ru_maxrss * RSS_UNIT);
    return 0;
}
