// expect: false(valid-deref)
// options: --all-entries
// A reader keeps the client's buffer. The callbacks beside it do not make its over-read a guess.
#include <stddef.h>

struct hooks { void (*seen)(void *user, int byte); void *user; };
struct reader { const unsigned char *data; size_t size, at; struct hooks hooks; };

void reader_init(struct reader *r, const unsigned char *data, size_t size, const struct hooks *hooks)
{
    *r = (struct reader){data, size, 0, *hooks};
}

void reader_step(struct reader *r)
{
    if (r->at < r->size && r->data[r->at++] == '\\')
        r->hooks.seen(r->hooks.user, r->data[r->at++]); // fault
}
