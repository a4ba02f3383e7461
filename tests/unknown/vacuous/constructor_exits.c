// expect: unknown(vacuous)
// The program ends before main.
#include <stdlib.h>

__attribute__((constructor)) static void refuse(void) { exit(1); }

int main(void)
{
    return *(int *)0;
}
