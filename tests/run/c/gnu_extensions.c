// expect: native
// models: LP64 ILP32
// Statement expressions, computed gotos, cleanups, constructors and aliases.
#include <stdio.h>

#define LARGER(a, b) ({ __auto_type x = (a); typeof(b) y = (b); x > y ? x : y; })
#define NAME(value) _Generic((value), int: "int", double: "double", default: "other")

static int started;

__attribute__((constructor)) static void start(void) { started = 1; }
__attribute__((destructor)) static void stop(void) { puts("stopped"); }

int original(void) { return 8; }
int renamed(void) __attribute__((alias("original")));
extern int absent(void) __attribute__((weak));

static void announce(int *value)
{
    printf("leaving %d\n", *value);
}

static int interpret(const char *code)
{
    static void *const steps[] = {&&increment, &&twice, &&finish};
    int value = 0;
    goto *steps[*code++ - '0'];
increment:
    value++;
    goto *steps[*code++ - '0'];
twice:
    value *= 2;
    goto *steps[*code++ - '0'];
finish:
    return value;
}

int main(void)
{
    printf("%d %d %s %s\n", LARGER(started, 4), started ?: 9, NAME(1.0), __func__);
    printf("%d %d %d\n", interpret("001012"), renamed(), absent != NULL);
    for (int i = 0; i < 3; i++) {
        __attribute__((cleanup(announce))) int guard = i;
        if (i == 1)
            break;
    }
    return 0;
}
