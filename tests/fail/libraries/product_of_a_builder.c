// expect: false(valid-free)
// entry: doc_free
// options: --timeout 20 --first
// A call that frees a handle and returns a part of it gives that part to the client.
#include <stdlib.h>

struct doc {
    char *text;
    int kind;
};

struct builder {
    struct doc *doc;
};

struct builder *builder_new(void)
{
    struct builder *b = malloc(sizeof *b);
    b->doc = malloc(sizeof *b->doc);
    b->doc->text = malloc(4);
    b->doc->kind = 0;
    return b;
}

void builder_kind(struct builder *b, int k) { b->doc->kind = k; }

struct doc *builder_build(struct builder *b)
{
    struct doc *d = b->doc;
    free(b);
    return d;
}

void doc_free(struct doc *d)
{
    if (d->kind == 7)
        free(d->text);
    free(d->text);
    free(d);
}
