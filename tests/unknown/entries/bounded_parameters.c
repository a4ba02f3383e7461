// expect: unknown(bounded)
// options: --all-entries --max-length 3
// Safe for every length that is tried, which is no proof.
#include <stddef.h>
#include <string.h>

struct vector {
    int *items;
    size_t length;
    size_t capacity;
};

struct node {
    struct node *next;
};

void copy(char *target, const char *source, size_t n)
{
    memcpy(target, source, n);
}

void short_enough(const char *text)
{
    char small[4];
    strcpy(small, text);
}

void append(struct vector *vector, int value)
{
    if (vector->length < vector->capacity) {
        vector->items[vector->length++] = value;
    }
}

int count(const struct node *node)
{
    return node == NULL ? 0 : 1 + count(node->next);
}
