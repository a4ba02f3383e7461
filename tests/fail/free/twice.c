// expect: false(valid-free)
// property: valid-memsafety
// kind: double-free
// models: LP64 ILP32
// The second free goes through another pointer to the same block.
#include <stdlib.h>

int main(void)
{
    char *block = malloc(4);
    char *alias = block;
    free(block);
    free(alias); // fault
    return 0;
}
