/* A fuzz target with a little of everything that the compiled executor handles. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct item {
    struct item *next;
    char name[6];
    unsigned kind : 3;
    double weight;
};

static long total;

static int by_weight(const struct item *item) { return item->weight > 2.5; }
int by_kind(const struct item *item) { return item->kind % 3; }
static int (*const tests[])(const struct item *) = {by_weight, by_kind};

static struct item *parse(const uint8_t *data, size_t size, struct item *list)
{
    for (size_t at = 0; at + 4 <= size; at += 4) {
        struct item fresh = {list, "", data[at + 1], data[at + 2] / 4.0};
        switch (data[at]) {
        case 'n':
            memcpy(fresh.name, data + at, data[at + 3] & 7);
            break;
        case 'p':
            snprintf(fresh.name, sizeof fresh.name, "%d", data[at + 3] << 2);
            break;
        case 'k':
            total += memcmp(data + at, "keep", 4) == 0 || strlen(fresh.name) > 1;
            break;
        default:
            continue;
        }
        list = realloc(calloc(1, 1), sizeof *list);
        *list = fresh;
    }
    return list;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    for (struct item *next, *list = parse(data, size, NULL); list != NULL; list = next) {
        next = list->next;
        total ^= tests[list->kind & 1](list);
        free(list);
    }
    return 0;
}
