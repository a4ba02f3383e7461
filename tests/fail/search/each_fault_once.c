// expect: false(valid-deref)
// kind: stack-buffer-overflow null-dereference
// The search goes on after a finding, and many paths to one fault make one report.
#include <stddef.h>

extern int __VERIFIER_nondet_int(void);

int main(void)
{
    char text[4] = "";
    char *nothing = NULL;
    for (int i = 0; i < 3; i++)
        if (__VERIFIER_nondet_int())
            text[4 + i] = 0; // fault
    if (__VERIFIER_nondet_int())
        *nothing = 0; // fault
    return text[0];
}
