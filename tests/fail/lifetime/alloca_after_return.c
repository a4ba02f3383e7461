// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-return
// Memory from alloca ends with its function.
#include <alloca.h>

static char *scratch(void)
{
    char *block = alloca(4);
    return block;
}

int main(void)
{
    *scratch() = 1; // fault
    return 0;
}
