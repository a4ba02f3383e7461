// Three values of different types lead to a use after free.
#include <stdlib.h>

int __VERIFIER_nondet_int(void);
unsigned char __VERIFIER_nondet_uchar(void);
double __VERIFIER_nondet_double(void);

int main(void)
{
    int *cell = malloc(sizeof *cell);
    int code = __VERIFIER_nondet_int();
    unsigned char flag = __VERIFIER_nondet_uchar();
    double ratio = __VERIFIER_nondet_double();
    free(cell);
    if (code == -77 && flag == 200 && ratio == 1.5)
        *cell = 1;
}
