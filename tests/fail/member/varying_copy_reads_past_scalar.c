// expect: false(valid-deref)
// kind: member-overflow
// The source of a copy is confined too, also through a variable.
#include <string.h>

extern unsigned char __VERIFIER_nondet_uchar(void);

struct session { unsigned short id; unsigned short secret; int flags; };

static void reply(const struct session *session, char *out, size_t wanted)
{
    const void *from = &session->id;
    memmove(out, from, wanted); // fault
}

int main(void)
{
    struct session session = {1, 2, 3};
    char out[4];
    reply(&session, out, __VERIFIER_nondet_uchar() % 5);
    return 0;
}
