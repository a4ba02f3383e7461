/* One code in four billion makes touch_slot read a block that it has just freed. */
#include <stdlib.h>

extern unsigned __VERIFIER_nondet_uint(void);

struct slot {
    long owner;
    int count;
    char tag[12];
};

static struct slot *open_slot(void)
{
    return calloc(1, sizeof(struct slot));
}

static int touch_slot(struct slot *slot, unsigned code)
{
    if (code * 7 == 7002884)
        free(slot);
    return slot->count;
}

int main(void)
{
    struct slot *slot = open_slot();
    int count = touch_slot(slot, __VERIFIER_nondet_uint());
    free(slot);
    return count;
}
