/* The rare cases of va_arg. A scalar in a register of its own kind, and any argument on i386, is
 * taken without a call. */
#include "model.h"

enum { GENERAL, VECTOR, BANKS };
enum { WORD = 8, VECTOR_SIZE = 16 };

/* A va_list, as the lowering of va_start fills it. The numbers are offsets into the pack, which
 * holds the general registers that were passed, then the vector registers, then the stack. */
struct argument_list {
    char *pack;
    uint8_t next[BANKS];
    uint8_t end[BANKS];  /* of the registers that were passed */
    uint8_t room[BANKS]; /* where they would end if all were used */
    uint32_t stack;
    uint32_t stack_end;
};

static size_t least(size_t one, size_t other) { return one < other ? one : other; }

static int is_spent(const struct argument_list *list) {
    return list->next[GENERAL] >= list->end[GENERAL] && list->next[VECTOR] >= list->end[VECTOR]
           && list->stack >= list->stack_end;
}

static void fill_with_garbage(char *target, size_t size) {
    for (size_t done = 0; done < size; done += WORD) {
        uint64_t word = __cordon_garbage("a variable argument that was passed with another type");
        __cordon_copy(target + done, &word, least(size - done, WORD));
    }
}

/* Taking more arguments than there are leaves the bounds of the pack. */
static void take_from_stack(struct argument_list *list, char *target, size_t size,
                            size_t alignment) {
    size_t start = (list->stack + alignment - 1) & -alignment;
    if (start + size > list->stack_end && !is_spent(list)) {
        fill_with_garbage(target, size);
    } else {
        __cordon_copy(target, list->pack + start, size);
    }
    list->stack = start + ((size + WORD - 1) & -WORD);
}

static void take_register(struct argument_list *list, int bank, char *target, size_t size) {
    if (list->next[bank] < list->end[bank]) {
        __cordon_copy(target, list->pack + list->next[bank], size);
    } else if (is_spent(list)) {
        __cordon_copy(target, list->pack + list->stack_end, size);
    } else {
        fill_with_garbage(target, size);
    }
    list->next[bank] += bank == VECTOR ? VECTOR_SIZE : WORD;
}

/* The type travels in `registers` registers if so many are left, and otherwise on the stack. Bit i
 * of `vectors` says that the i-th of them is a vector register. */
void __cordon_take_argument(struct argument_list *list, char *target, size_t size, size_t alignment,
                            int registers, int vectors) {
    int vector_count = (vectors & 1) + (vectors >> 1);
    if (registers == 0
        || list->next[GENERAL] + (registers - vector_count) * WORD > list->room[GENERAL]
        || list->next[VECTOR] + vector_count * VECTOR_SIZE > list->room[VECTOR]) {
        take_from_stack(list, target, size, alignment);
    } else if (registers == 1) {
        take_register(list, vectors, target, least(size, vectors ? VECTOR_SIZE : WORD));
    } else {
        take_register(list, vectors & 1, target, WORD);
        take_register(list, vectors >> 1, target + WORD, size - WORD);
    }
}

/* Natively the program ends at an illegal instruction. */
void __cordon_take_promoted_argument(void) {
    __cordon_crash(CORDON_RUNTIME_CHECK,
                   "va_arg takes a type that is passed as int or double, which GCC makes a trap",
                   NULL);
}
