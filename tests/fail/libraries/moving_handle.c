// expect: false(valid-deref)
// entry: vector_last
// options: --timeout 20 --first
// A function that may move its handle gives the client the one to go on with.
#include <stdlib.h>

struct vector {
    unsigned count, capacity;
    int items[];
};

struct vector *vector_new(void)
{
    struct vector *vector = malloc(sizeof *vector + sizeof(int));
    vector->count = 0;
    vector->capacity = 1;
    return vector;
}

struct vector *vector_push(struct vector *vector, int item)
{
    if (vector->count == vector->capacity) {
        vector->capacity *= 2;
        vector = realloc(vector, sizeof *vector + vector->capacity * sizeof(int));
    }
    vector->items[vector->count++] = item;
    return vector;
}

int vector_last(const struct vector *vector)
{
    if (vector->count == 0)
        return 0;
    return vector->items[vector->count == 4 ? 4 : vector->count - 1]; // fault
}

void vector_free(struct vector *vector) { free(vector); }
