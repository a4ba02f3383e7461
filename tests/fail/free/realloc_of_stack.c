// expect: false(valid-free)
// property: valid-memsafety
// kind: free-of-non-heap
// realloc has the rules of free.
#include <stdlib.h>

int main(void)
{
    char buffer[8] = "";
    char *text = buffer;
    text = realloc(text, 16); // fault
    free(text);
    return 0;
}
