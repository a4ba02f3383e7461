// expect: unknown(contract)
// entry: f_close
// options: --timeout 3
// A client may try again after a close that has left its handle alive.
#include <stdlib.h>

struct f {
    char *p;
    int busy;
};

struct f *f_open(void)
{
    struct f *f = malloc(sizeof *f);
    f->p = malloc(1);
    f->busy = 0;
    return f;
}

void f_hold(struct f *f, int on) { f->busy = on; }

int f_close(struct f *f)
{
    free(f->p);
    if (f->busy)
        return -1;
    free(f);
    return 0;
}
