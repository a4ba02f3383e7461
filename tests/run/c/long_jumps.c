// expect: native
// models: LP64 ILP32
// setjmp and longjmp, nested and repeated.
#include <setjmp.h>
#include <stdio.h>

static jmp_buf outer;

static void descend(jmp_buf target, int depth, int code)
{
    char frame[depth + 1];
    frame[depth] = (char)code;
    if (depth == 0)
        longjmp(target, frame[0]);
    descend(target, depth - 1, code);
}

static void guarded(void)
{
    jmp_buf inner;
    if (setjmp(inner) == 1) {
        puts("zero becomes one");
        descend(outer, 2, 9);
    }
    descend(inner, 3, 0);
}

int main(void)
{
    volatile int attempts = 0;
    switch (setjmp(outer)) {
    case 0:
    case 5:
        printf("attempt %d\n", attempts);
        if (++attempts < 3)
            descend(outer, attempts, 5);
        guarded();
        break;
    case 9:
        printf("done after %d\n", attempts);
    }
    return 0;
}
