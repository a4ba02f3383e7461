// expect: false(valid-deref)
// options: --all-entries
// The handle comes through a parameter, and a shrunk table keeps its old length.
#include <stdlib.h>

typedef struct { int *cells; unsigned length; } table;

int table_make(table **made)
{
    table *t = malloc(sizeof *t);
    t->cells = calloc(4, sizeof *t->cells);
    t->length = 4;
    *made = t;
    return 0;
}

void table_shrink(table *t) { t->cells = realloc(t->cells, sizeof *t->cells); }
int table_last(const table *t) { return t->cells[t->length - 1]; } // fault

void table_drop(table *t)
{
    free(t->cells);
    free(t);
}
