// expect: false(valid-deref)
// kind: member-overflow
// The block is larger because the struct is the first part of another.
#include <stdlib.h>
#include <string.h>

struct base { int kind; char name[4]; };
struct derived { struct base base; int rights[4]; };

int main(void)
{
    struct base *base = calloc(1, sizeof(struct derived));
    strcpy(base->name, "operator"); // fault
    free(base);
    return 0;
}
