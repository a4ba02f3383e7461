// expect: false(valid-deref)
// property: valid-memsafety
// kind: heap-buffer-overflow
// The fault comes only after 70,000 turns.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(70000);
    for (int i = 0; i <= 70000; i++)
        block[i] = 0; // fault
    free(block);
    return 0;
}
