// expect: true
// fuzzer: differs
// property: valid-memsafety
// models: ILP32
#include <stdlib.h>

int main(void)
{
    int *cells = malloc(3u << 30);
    int last = (3 << 28) - 1;
    cells[last] = 1;
    free(cells);
}
