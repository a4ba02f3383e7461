// expect: false(valid-deref)
// kind: member-overflow double-free
// An overrun that stays inside its object does not end the path.
#include <stdlib.h>

struct record { char tag[2]; char spare[2]; };

int main(void)
{
    struct record *record = calloc(1, sizeof *record);
    for (int i = 0; i < 3; i++)
        record->tag[i] = 1; // fault
    free(record);
    free(record); // fault
}
