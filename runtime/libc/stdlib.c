/* Integer arithmetic, searching and sorting (C17 7.22.5 and 7.22.6). */
#include "model.h"

#include <inttypes.h>
#include <stdlib.h>

#define DEFINE_ARITHMETIC(absolute, divide, type, result)                  \
    type absolute(type value) { return SELECT(value < 0, -value, value); } \
    result divide(type dividend, type divisor) {                           \
        return (result){dividend / divisor, dividend % divisor};           \
    }

DEFINE_ARITHMETIC(abs, div, int, div_t)
DEFINE_ARITHMETIC(labs, ldiv, long, ldiv_t)
DEFINE_ARITHMETIC(llabs, lldiv, long long, lldiv_t)
DEFINE_ARITHMETIC(imaxabs, imaxdiv, intmax_t, imaxdiv_t)

typedef int comparison(const void *, const void *);
typedef int comparison_in_context(const void *, const void *, void *);

void *bsearch(const void *key, const void *array, size_t count, size_t size, comparison *compare) {
    size_t low = 0;
    size_t high = count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        char *element = (char *)array + middle * size;
        int order = compare(key, element);
        if (order == 0) {
            return element;
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL;
}

struct sorting {
    size_t size;
    comparison_in_context *compare;
    void *context;
    char *scratch;
};

/* Stable, as glibc's sort is in practice; programs come to depend on that. */
static void merge_sort(const struct sorting *sorting, char *array, size_t count) {
    if (count < 2) {
        return;
    }
    size_t size = sorting->size;
    char *middle = array + count / 2 * size;
    char *end = array + count * size;
    merge_sort(sorting, array, count / 2);
    merge_sort(sorting, middle, count - count / 2);
    char *left = array;
    char *right = middle;
    size_t merged = 0;
    for (; left != middle && right != end; merged += size) {
        if (sorting->compare(left, right, sorting->context) <= 0) {
            __cordon_copy(sorting->scratch + merged, left, size);
            left += size;
        } else {
            __cordon_copy(sorting->scratch + merged, right, size);
            right += size;
        }
    }
    __cordon_copy(array + merged, left, middle - left);
    __cordon_copy(array, sorting->scratch, merged);
}

static void sort(void *array, size_t count, struct sorting *sorting) {
    if (sorting->size != 0) {
        size_t size = ARRAY_BYTES(count, sorting->size);
        __cordon_check_access(array, size, CORDON_WRITE);
        sorting->scratch = __cordon_allocate(size, CORDON_FRAME);
        merge_sort(sorting, array, count);
    }
}

static int compare_without_context(const void *left, const void *right, void *compare) {
    return ((comparison *)compare)(left, right);
}

void qsort(void *array, size_t count, size_t size, comparison *compare) {
    sort(array, count, &(struct sorting){size, compare_without_context, (void *)compare, NULL});
}

void qsort_r(void *array, size_t count, size_t size, comparison_in_context *compare,
             void *context) {
    sort(array, count, &(struct sorting){size, compare, context, NULL});
}
