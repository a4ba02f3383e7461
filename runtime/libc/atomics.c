/* GCC's __atomic and __sync functions. Loads and stores are instructions of the machine; the other
 * operations are built from them, in the strongest memory order. */
#include "model.h"

#include <stdbool.h>

/* GCC declares these names itself, so each is defined under another and given its symbol. */
#define DEFINE(result, name, ...) \
    result model##name(__VA_ARGS__) SYMBOL(name); \
    result model##name(__VA_ARGS__)

#define LOAD(object) __atomic_load_n(object, __ATOMIC_SEQ_CST)
#define STORE(object, value) __atomic_store_n(object, value, __ATOMIC_SEQ_CST)

#define UPDATE(T, size, operation, updated) \
    DEFINE(T, __sync_fetch_and_##operation##_##size, T *object, T operand) { \
        T old = LOAD(object); \
        STORE(object, updated); \
        return old; \
    } \
    DEFINE(T, __sync_##operation##_and_fetch_##size, T *object, T operand) { \
        T old = LOAD(object); \
        STORE(object, updated); \
        return updated; \
    } \
    DEFINE(T, __atomic_fetch_##operation##_##size, T *object, T operand) { \
        return model__sync_fetch_and_##operation##_##size(object, operand); \
    } \
    DEFINE(T, __atomic_##operation##_fetch_##size, T *object, T operand) { \
        return model__sync_##operation##_and_fetch_##size(object, operand); \
    }

/* The memory orders that callers pass are surplus arguments, which the machine drops. */
#define OPERATIONS(T, size) \
    DEFINE(void, __sync_lock_release_##size, T *object) { STORE(object, 0); } \
    DEFINE(T, __atomic_exchange_##size, T *object, T value) { \
        T old = LOAD(object); \
        STORE(object, value); \
        return old; \
    } \
    DEFINE(T, __sync_lock_test_and_set_##size, T *object, T value) { \
        return model__atomic_exchange_##size(object, value); \
    } \
    DEFINE(T, __sync_val_compare_and_swap_##size, T *object, T expected, T desired) { \
        T old = LOAD(object); \
        if (old == expected) { \
            STORE(object, desired); \
        } \
        return old; \
    } \
    DEFINE(bool, __sync_bool_compare_and_swap_##size, T *object, T expected, T desired) { \
        return model__sync_val_compare_and_swap_##size(object, expected, desired) == expected; \
    } \
    DEFINE(bool, __atomic_compare_exchange_##size, T *object, T *expected, T desired) { \
        if (model__sync_bool_compare_and_swap_##size(object, *expected, desired)) { \
            return true; \
        } \
        *expected = LOAD(object); \
        return false; \
    } \
    UPDATE(T, size, add, old + operand) \
    UPDATE(T, size, sub, old - operand) \
    UPDATE(T, size, and, old & operand) \
    UPDATE(T, size, or, old | operand) \
    UPDATE(T, size, xor, old ^ operand) \
    UPDATE(T, size, nand, ~(old & operand))

OPERATIONS(uint8_t, 1)
OPERATIONS(uint16_t, 2)
OPERATIONS(uint32_t, 4)
OPERATIONS(uint64_t, 8)

DEFINE(bool, __atomic_test_and_set, uint8_t *flag) { return model__atomic_exchange_1(flag, 1); }
DEFINE(void, __atomic_clear, uint8_t *flag) { STORE(flag, 0); }
DEFINE(void, __atomic_thread_fence, void) {}
DEFINE(void, __atomic_signal_fence, void) {}
DEFINE(void, __sync_synchronize, void) {}
DEFINE(bool, __atomic_is_lock_free, size_t size) { return size <= sizeof(uint64_t); }

DEFINE(void, __atomic_load, size_t size, const void *object, void *value) {
    __cordon_copy(value, object, size);
}

DEFINE(void, __atomic_store, size_t size, void *object, const void *value) {
    __cordon_copy(object, value, size);
}
