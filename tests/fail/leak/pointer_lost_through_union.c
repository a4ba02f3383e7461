// expect: false(valid-memtrack)
// property: valid-memsafety
// Writing another member of a union destroys the only pointer to a block.
#include <stdlib.h>

extern int __VERIFIER_nondet_int(void);

struct value {
    int is_text;
    union { char *text; long long number; } as;
};

int main(void)
{
    struct value v;
    v.is_text = 1;
    v.as.text = malloc(21);
    if (__VERIFIER_nondet_int() == 2) {
        v.is_text = 0;
        v.as.number = 0;
    }
    if (v.is_text)
        free(v.as.text);
    return 0;
}
