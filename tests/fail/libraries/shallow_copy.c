// expect: false(valid-free)
// options: --all-entries
// A copy shares the text of its original, so to end both frees it twice.
#include <stdlib.h>

typedef struct note { char *text; } note;

note *note_new(void)
{
    note *n = malloc(sizeof *n);
    n->text = malloc(8);
    return n;
}

note *note_clone(const note *original)
{
    note *n = malloc(sizeof *n);
    *n = *original;
    return n;
}

void note_free(note *n)
{
    free(n->text); // fault
    free(n);
}
