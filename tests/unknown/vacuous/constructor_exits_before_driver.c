// expect: unknown(vacuous)
// entry: first
// The program ends before the driver calls the function.
#include <stdlib.h>

__attribute__((constructor)) static void refuse(void) { exit(1); }

int first(const char *text)
{
    return text[1];
}
