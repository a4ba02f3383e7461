// expect: false(valid-deref)
// kind: heap-buffer-overflow
// The last member reaches to the end of its block, and no further.
#include <stdlib.h>

extern unsigned char __VERIFIER_nondet_uchar(void);

struct text { int length; char letters[4]; };

int main(void)
{
    int extra = __VERIFIER_nondet_uchar() % 16 + 1;
    struct text *text = malloc(sizeof *text + extra);
    text->letters[extra + 3] = 0;
    text->letters[extra + 4] = 0; // fault
    free(text);
    return 0;
}
