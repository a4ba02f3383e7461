// expect: false(valid-deref)
// kind: member-overflow
// What follows the last member is the next element, and no extra room.
#include <stdlib.h>
#include <string.h>

struct user { long id; char name[8]; };

int main(void)
{
    struct user *users = calloc(2, sizeof *users);
    strcpy(users[0].name, "administrator"); // fault
    int changed = users[1].id != 0;
    free(users);
    return changed;
}
