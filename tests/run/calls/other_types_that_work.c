// expect: native
// boards: none
// models: LP64 ILP32
// Caller and callee disagree on the type, but not on where the values are.
#include <stdint.h>
#include <stdio.h>

struct wrapped { int value; };
struct pair { int low, high; };
struct scaled { double factor; };
struct large { long first, second, third; };
struct boxed { const char *text; };

static int twice(int n) { return 2 * n; }
static int first(const char *text) { return text[0]; }
static int unwrap(struct wrapped w) { return w.value; }
static int unbox(struct boxed b) { return b.text[1]; }
static int sum(struct pair p) { return p.low + 10 * p.high; }
static int round_down(struct scaled s) { return (int)s.factor; }
static int ignores_second(int used, const char *unused) { return used; }
static int widened(int n) { return n; }
static long whole(long n) { return n; }
static long long halves(void) { return 7LL << 32 | 9; }
static void shout(const char *text) { puts(text); }
static long total(struct large l) { return l.first + l.second + l.third; }

int main(void)
{
    printf("%d\n", ((int (*)(int, double, char *))twice)(4, 1.0, "surplus"));
    printf("%d\n", ((int (*)(void *))first)("x"));
    printf("%d\n", ((int (*)(uintptr_t))first)((uintptr_t) "y"));
    printf("%d\n", ((int (*)(int))unwrap)(5));
    printf("%d\n", ((int (*)(struct wrapped))twice)((struct wrapped){6}));
    printf("%d\n", ((int (*)(const char *))unbox)("ab"));
    printf("%d\n", ((int (*)(long long))sum)(3LL << 32 | 2));
    printf("%d\n", ((int (*)(double))round_down)(2.5));
    printf("%d\n", ((int (*)(int))ignores_second)(8));
    printf("%d\n", ((int (*)(signed char))widened)(-3));
    printf("%d\n", ((int (*)(unsigned char))widened)(200));
    printf("%d\n", ((int (*)(void *))twice)((void *)21));
    printf("%ld\n", ((long (*)(int))whole)(-1));
    printf("%d\n", ((int (*)(void))halves)());
    printf("%d\n", ((int (*)())twice)(11));
    printf("%d\n", ((int (*)(int, ...))twice)(12, 1, 2));
    ((int (*)(const char *))shout)("a result that nobody reads");
    ((void (*)(int))twice)(1);
    struct other { long parts[3]; } other = {{1, 2, 3}};
    printf("%ld\n", ((long (*)(struct other))total)(other));
    int (*print)(const char *, ...) = printf;
    print("%d %s %.1f\n", 1, "through a pointer", 2.5);
    ((int (*)(const char *, int, const char *))printf)("%d %s\n", 2, "with a fixed type");
    ((int (*)())printf)("%.1f %s\n", 3.5, "without a prototype");
    return 0;
}
