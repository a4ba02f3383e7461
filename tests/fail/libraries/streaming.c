// expect: false(valid-deref)
// options: --all-entries
// The client refills the members of a stream, and a run of bytes ignores the room that is left.
#include <stddef.h>

struct pump {
    const unsigned char *next_in;
    size_t avail_in;
    unsigned char *next_out;
    size_t avail_out;
    unsigned repeat;
};

int pump_init(struct pump *p)
{
    if (p->repeat != 0)
        return -1;
    p->repeat = 1;
    return 0;
}

void pump_run(struct pump *p)
{
    if (p->avail_in == 0 || p->avail_out == 0)
        return;
    for (unsigned i = 0; i < p->repeat; i++, p->avail_out--)
        *p->next_out++ = *p->next_in; // fault
    p->repeat = *p->next_in++ == '2' ? 2 : 1;
    p->avail_in--;
}
