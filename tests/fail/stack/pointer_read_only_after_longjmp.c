// expect: false(valid-deref)
// A proof of the loop must keep the pointer that only the handler reads.
#include <setjmp.h>
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

static jmp_buf on_error;

int main(void)
{
    static char spare[4];
    char *status = __VERIFIER_nondet_int() == 99 ? NULL : spare;
    if (setjmp(on_error)) {
        *status = 1; // fault
        return 0;
    }
    for (int turn = 0; turn < 3 && __VERIFIER_nondet_int(); turn++)
        spare[turn] = 0;
    longjmp(on_error, 1);
}
