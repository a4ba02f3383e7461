// expect: false(valid-deref)
// kind: member-overflow
// The block has the size of the struct, so the padding is no extra room.
#include <stdlib.h>
#include <string.h>

struct user { long id; char name[5]; };

int main(void)
{
    struct user *user = malloc(sizeof *user);
    strcpy(user->name, "guest"); // fault
    free(user);
    return 0;
}
