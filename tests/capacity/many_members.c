// Thousands of pointers are bounded by different members at once.
#include "capacity.h"

#define COUNT 5000

static struct { char name[6]; short age; } people[COUNT];
static char *names[COUNT];

int main(void)
{
    for (int i = 0; i < COUNT; i++) {
        names[i] = people[i].name;
        assert(i == 0 || names[i] - names[i - 1] == sizeof *people);
    }
    names[COUNT - 2][5 + slip()] = 0; // fault
}
