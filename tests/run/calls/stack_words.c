// expect: native
// boards: none
// models: ILP32
// On i386 all arguments are words on the stack, and every float is returned in the same register.
#include <stdio.h>

struct three { int a, b, c; };

static void takes_three(struct three t, int d) { printf("%d %d %d %d\n", t.a, t.b, t.c, d); }
static void takes_two(unsigned low, unsigned high) { printf("%x %x\n", low, high); }
static float half(void) { return 0.5f; }

int main(void)
{
    ((void (*)(int, long long, int))takes_three)(1, 3LL << 32 | 2, 4);
    ((void (*)(double))takes_two)(1.0);
    printf("%.1f\n", ((double (*)(void))half)());
    printf("%x %x\n", 1.0);
    char line[] = "get file";
    puts((char *)strtok(line, " "));
    return 0;
}
