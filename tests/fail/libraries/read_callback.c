// expect: false(valid-deref)
// options: --all-entries
// A length that a reading callback delivers is trusted.
#include <stdlib.h>

typedef int (*read_fn)(void *user, unsigned char *buffer, size_t size);
struct link { read_fn read; void *user; unsigned char body[8]; };

struct link *link_open(read_fn read, void *user)
{
    struct link *l = calloc(1, sizeof *l);
    l->read = read;
    l->user = user;
    return l;
}

void link_poll(struct link *l)
{
    unsigned char head[2];
    if (l->read(l->user, head, sizeof head) == 2 && head[0] == 'L' && head[1] <= 8)
        l->body[head[1]] = 0; // fault
}

void link_close(struct link *l) { free(l); }
