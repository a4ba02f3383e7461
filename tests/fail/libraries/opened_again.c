// expect: false(valid-deref)
// entry: port_open
// options: --timeout 20 --first
// A client may open what it has closed.
#include <stdlib.h>

struct port {
    int open;
    int uses;
    char *p;
};

void port_init(struct port *p)
{
    p->open = 0;
    p->uses = 0;
    p->p = 0;
}

void port_open(struct port *p)
{
    if (p->open)
        return;
    if (!p->uses)
        p->p = malloc(1);
    p->uses = 1;
    p->open = 1;
    p->p[0] = 0;
}

void port_close(struct port *p)
{
    if (!p->open)
        return;
    free(p->p);
    p->open = 0;
}
