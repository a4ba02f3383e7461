// expect: native
// boards: none
// On x86-64, integers and floats travel in separate registers, and small structs in both.
#include <complex.h>
#include <stdarg.h>
#include <stdio.h>

struct mixed { double real; long whole; };
struct floats { float x, y, z; };
struct words { long first, second; };
struct large { long first, second, third; };
struct extended { long double value; };
struct __attribute__((packed)) unaligned { char tag; int value; };

static void swapped(double d, int i) { printf("%.1f %d\n", d, i); }
static void takes_mixed(struct mixed m) { printf("%.1f %ld\n", m.real, m.whole); }
static void takes_words(long a, long b) { printf("%ld %ld\n", a, b); }
static void takes_floats(float complex xy, float z) { printf("%.1f %.1f\n", cimagf(xy), z); }
static struct mixed gives_mixed(void) { return (struct mixed){1.5, 4}; }
static struct words gives_words(void) { return (struct words){5, 6}; }
static struct large gives_large(long n) { return (struct large){n, n + 1, n + 2}; }
static struct extended gives_extended(void) { return (struct extended){2.5L}; }
static int seventh(int a, int b, int c, int d, int e, int f, long g) { return a + g; }
static int packed_value(struct unaligned u, int n) { return u.value + n; }

static void spills(long a, long b, long c, long d, long e, struct words w, long f)
{
    printf("%ld %ld %ld\n", w.first, w.second, f);
}

static void takes_many(int count, ...)
{
    va_list rest, again;
    va_start(rest, count);
    va_copy(again, rest);
    for (int i = 0; i < count; i++) {
        struct mixed m = va_arg(rest, struct mixed);
        struct floats f = va_arg(rest, struct floats);
        long double e = va_arg(rest, long double);
        struct large l = va_arg(rest, struct large);
        int n = va_arg(rest, int);
        printf("%.1f %ld %.1f %.1Lf %ld %d\n", m.real, m.whole, f.z, e, l.third, n);
    }
    long whole = va_arg(again, long);
    printf("%ld %.1f\n", whole, va_arg(again, double));
    va_end(again);
    va_end(rest);
}

int main(void)
{
    ((void (*)(int, double))swapped)(1, 2.0);
    ((void (*)(long, double))takes_mixed)(3, 4.0);
    ((void (*)(struct words))takes_words)((struct words){5, 6});
    ((void (*)(__int128))takes_words)((__int128)7 << 64 | 8);
    ((void (*)(struct floats))takes_floats)((struct floats){1, 2, 3});
    printf("%ld\n", ((long (*)(void))gives_mixed)());
    printf("%.1f\n", ((double (*)(void))gives_mixed)());
    printf("%ld\n", (long)(((__int128 (*)(void))gives_words)() >> 64));
    printf("%.1Lf\n", ((long double (*)(void))gives_extended)());
    struct large l;
    printf("%ld\n", ((struct large *(*)(struct large *, long))gives_large)(&l, 7)->third);
    printf("%d\n", ((int (*)(int, int, int, int, int, int, int))seventh)(1, 2, 3, 4, 5, 6, -7));
    printf("%d\n", ((int (*)(int, struct unaligned))packed_value)(1, (struct unaligned){1, 20}));
    ((void (*)(long, long, long, long, long, long, long, long))spills)(1, 2, 3, 4, 5, 6, 7, 8);
    printf("%d %.1f\n", 1.5, 2);
    printf("%ld %lx\n", 5, -1);
    printf("%d %d %d %d %d %d %.1Lf %d\n", 1, 2, 3, 4, 5, 6, 7.5L, 8);
    printf("%g %g %g %g %g %g %g %g %g %d %g\n", 1., 2., 3., 4., 5., 6., 7., 8., 9., 10, 11.);
#define GROUP(n) (struct mixed){n, n}, (struct floats){0, 0, n}, n##.5L, l, n
    takes_many(4, GROUP(1), GROUP(2), GROUP(3), GROUP(4));
    void (*indirect)(int, ...) = takes_many;
    indirect(4, GROUP(1), GROUP(2), GROUP(3), GROUP(4));
    return 0;
}
