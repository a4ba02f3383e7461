// Each function fails for one input alone, so the report shows each kind of literal.
#include <assert.h>
#include <stddef.h>
#include <string.h>

enum colour { RED, GREEN = 5 };

struct point {
    int x;
    unsigned visible : 1;
    union {
        float weight;
        char tag[2];
    } extra;
};

struct node {
    struct node *next;
    short value;
};

void scalars(signed char a, unsigned long long b, enum colour c, double d)
{
    assert(a != -128 || b != -1ULL || c != GREEN || d != 0.5);
}

void record(const struct point *point)
{
    assert(point->x != -3 || !point->visible || point->extra.weight != 1.1f);
}

void list(struct node *head)
{
    if (head->next != NULL && head->next->next == NULL) {
        assert(head->value != 1 || head->next->value != 2);
    }
}

void string(const char *name)
{
    assert(strcmp(name, "a\"\n") != 0);
}

char bytes(const char *data, size_t length)
{
    return length == 2 && data[0] == 'o' && data[1] == 'k' ? data[2] : 0;
}

int numbers(int count, const int *values)
{
    return count == 1 && values[0] == 9 ? values[count] : 0;
}
