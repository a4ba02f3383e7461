// expect: true
// Statics, calloc and the rest of a partial initialiser are zero.
#include <assert.h>
#include <stdlib.h>

static int global[3];

int main(void)
{
    struct { int first, second; char text[8]; } partial = {.first = 1, .text = "a"};
    int *block = calloc(2, sizeof *block);
    assert(!global[2] && !partial.second && !partial.text[7] && !block[1]);
    free(block);
    return 0;
}
