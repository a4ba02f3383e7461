/* The functions through which CBMC's harnesses and contracts state conditions. */
#include "arguments.h"
#include "model.h"

enum { INTEGER_CLASS = 1, POINTER_CLASS = 5 }; /* of __builtin_classify_type */

/* A harness tries blocks of every size, so it loses nothing by those that do not fit. */
static int has_any_sizes;

void __CPROVER_assume(_Bool condition)
{
    __cordon_assume(condition);
}

void __CPROVER_assert(_Bool condition, const char *description)
{
    if (!condition) {
        __cordon_crash(CORDON_ASSERTION, description, NULL);
    }
}

void __cordon_quantified(void)
{
    __cordon_give_up(CORDON_UNSUPPORTED, "a precondition with a quantifier");
}

static void fill(const char *name, void *start, size_t size)
{
    __cordon_fill(start, 0, size);
    __cordon_read(__cordon_open_stream(name), start, size, -1);
}

void *__cordon_fresh(size_t size)
{
    int64_t limit = __cordon_argument_limit(INT64_MAX, 1024, 0);
    __cordon_assume(size <= (uint64_t)limit || !__cordon_is_symbolic(size));
    __cordon_assume(size <= INT32_MAX);
    void *block = __cordon_argument_allocate((int64_t)size);
    fill("fresh object", block, size);
    return block;
}

/* In a helper of a contract, the object exists already, and must have just that size. */
_Bool __CPROVER_is_fresh(const void *block, size_t size)
{
    if (block == NULL) {
        return 0;
    }
    int is_object = __cordon_inspect(&block, sizeof block) == CORDON_LIVE_POINTERS;
    int fits = is_object && __cordon_block_size((void *)block) == size;
    if (!fits && !(is_object && has_any_sizes)) {
        __cordon_argument_cut("an argument that a helper of its contract describes");
    }
    return fits;
}

/* A pointer becomes null, or leads to a block of any size. */
void __cordon_havoc(const char *name, void *variable, size_t size, int type_class)
{
    if (type_class == POINTER_CLASS) {
        has_any_sizes = 1;
        *(void **)variable = NULL;
        if (!__cordon_choose(name, CORDON_UNSIGNED, 0, 1)) {
            *(void **)variable = __cordon_fresh(__cordon_choose(name, CORDON_UNSIGNED, 0, INT32_MAX));
        }
    } else if (type_class == INTEGER_CLASS && size <= sizeof(uint64_t)) {
        uint64_t value = __cordon_choose(name, CORDON_UNSIGNED, 0, UINT64_MAX >> (64 - 8 * size));
        __cordon_copy(variable, LOW_BYTES(value, size), size);
    } else {
        fill(name, variable, size);
    }
}
