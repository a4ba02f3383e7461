// expect: true
// Trailing arrays declared [], [0] or [1] reach to the end of the block.
#include <stdlib.h>
#include <string.h>

struct flexible { int length; char data[]; };
struct zero { int length; char data[0]; };
struct one { int length; char data[1]; };

int main(void)
{
    void *block = malloc(32);
    strcpy(((struct flexible *)block)->data, "a longer text");
    strcpy(((struct zero *)block)->data, "a longer text");
    strcpy(((struct one *)block)->data, "a longer text");
    free(block);
    return 0;
}
