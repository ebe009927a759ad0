/* Each paragraph of these files defines what its first `static` line names. A generated file has
   only those that it needs, in this order and without the comments.
   W and D are the unsigned types of 32 and 64 bits, and Q is D's signed twin. */

/* All of Rust's memory: the stack, then the statics, then the heap. An address is an index. */
static unsigned char *M;

/* The stack pointer. */
static W P;

static void Quit(const char *cause)
{
    fputs(cause, stderr);
    exit(101);
}

static void Trap(void) { Quit("error: the solution panicked, or a number overflowed\n"); }

/* A function that calls no other may use 128 bytes past the pointer without moving it. */
static void SetP(W p)
{
    if (p - 128 > STACK - 128) Quit("error: stack overflow\n");
    P = p;
}

static W L1(W a) { return M[a]; }

static W L2(W a) { unsigned short v; memcpy(&v, M + a, 2); return v; }

static W L4(W a) { W v; memcpy(&v, M + a, 4); return v; }

static D L8(W a) { D v; memcpy(&v, M + a, 8); return v; }

static void S1(W a, W v) { M[a] = (unsigned char)v; }

static void S2(W a, W v) { memcpy(M + a, &v, 2); }

static void S4(W a, W v) { memcpy(M + a, &v, 4); }

static void S8(W a, D v) { memcpy(M + a, &v, 8); }

/* An empty slice may have any address. */
static void Copy(W to, W from, W n) { if (n) memmove(M + to, M + from, n); }

static void Fill(W a, W v, W n) { if (n) memset(M + a, (int)(v & 255), n); }

static W Get(void)
{
    static unsigned char bytes[BLOCK];
    static size_t next, end;
    if (next == end) {
        next = 0;
        fflush(stdout);
        end = feof(stdin) ? 0 : fread(bytes, 1, sizeof bytes, stdin);
    }
    return end ? bytes[next++] : 256;
}

static void Put(W a, W n) { if (n) fwrite(M + a, 1, n, stdout); }

static void Fail(W a, W n)
{
    fflush(stdout);
    fprintf(stderr, "error: %.*s\n", (int)n, n ? (const char *)M + a : "");
    exit(1);
}

/* Makes the addresses below `end` valid. The spare half is not touched until it is used. */
static void Reach(W end)
{
    static W size;
    if (end <= size) return;
    size = end + end / 2;
    M = (unsigned char *)(M ? realloc(M, size) : calloc(size, 1));
    if (!M) Quit("error: out of memory\n");
}

/* The heap. A block of less than a page has a power of two as its size, and each size has a list
   of free blocks. A larger block is a run of pages. Free runs form a list in order of address, and
   the last has no end. A run starts with the next run's address and its own size. The list's head
   is at HEAP, and that of the blocks of size s is at HEAP + s. */
static W Rounded(W n)
{
    W size = 8;
    if (n > 2048) return (n + 4095) & ~4095u;
    while (size < n) size *= 2;
    return size;
}

/* Cuts n bytes from the first free run that has them. If `at` is not 0, the run must start there. */
static W TakePages(W n, W at)
{
    W link = HEAP, run, size;
    for (; (run = L4(link)) != 0; link = run) {
        size = L4(run + 4);
        if (size < n || (at && run != at)) continue;
        if (size == n) S4(link, L4(run));
        else {
            Reach(run + n + 8);
            S4(run + n, L4(run));
            S4(run + n + 4, size - n);
            S4(link, run + n);
        }
        return run;
    }
    if (!at) Quit("error: out of memory\n");
    return 0;
}

static void Release(W a, W n)
{
    W link = HEAP, next;
    n = Rounded(n);
    if (n < 4096) {
        S4(a, L4(HEAP + n));
        S4(HEAP + n, a);
        return;
    }
    while ((next = L4(link)) != 0 && next < a) link = next;
    if (a + n == next) n += L4(next + 4), next = L4(next);
    if (link + L4(link + 4) == a) n += a - link, a = link;
    else S4(link, a);
    S4(a, next);
    S4(a + 4, n);
}

static W Allocate(W n)
{
    W a, i;
    n = Rounded(n);
    if (n >= 4096) return TakePages(n, 0);
    if (!L4(HEAP + n))
        for (a = TakePages(4096, 0), i = 4096; i; i -= n) Release(a + i - n, n);
    a = L4(HEAP + n);
    S4(HEAP + n, L4(a));
    return a;
}

/* A run grows in place where the pages after it are free, so a growing Vec is seldom copied. */
static W Resize(W a, W old, W n)
{
    W had = Rounded(old), size = Rounded(n), b;
    if (had == size || (had >= 4096 && size > had && TakePages(size - had, a + had))) return a;
    b = Allocate(n);
    Copy(b, a, old < n ? old : n);
    Release(a, old);
    return b;
}

static void Prepare(void)
{
    W run = HEAP + 4096;
    Reach(run + 8);
    S4(HEAP, run);
    S4(run + 4, 0x80000000u - run);
    P = STACK;
}
