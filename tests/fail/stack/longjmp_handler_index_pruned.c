// expect: false(valid-deref)
// The index is read only after longjmp comes back, so paths that differ in it must stay apart.
#include <setjmp.h>

extern int __VERIFIER_nondet_int(void);

static jmp_buf on_error;

static void work(void)
{
    longjmp(on_error, 1);
}

int main(void)
{
    int failures[4] = {0};
    int kind = 0;
    if (__VERIFIER_nondet_int() == 7)
        kind = 4;
    if (setjmp(on_error)) {
        failures[kind]++; // fault
        return 0;
    }
    for (int step = 0; step < 2; step++)
        failures[step] = 0;
    work();
    return 0;
}
