/* GCC's __atomic and __sync functions. Loads and stores are instructions of the machine. The other
 * operations are built from them, and no thread interrupts a model. */
#include "model.h"

#include <stdbool.h>

/* GCC declares these names itself, so each is defined under another and given its symbol. */
#define DEFINE(result, name, ...) \
    result model##name(__VA_ARGS__) SYMBOL(name); \
    result model##name(__VA_ARGS__)

#define STRONGEST __ATOMIC_SEQ_CST

/* The two halves of an operation in an order that is not constant. */
#define LOAD(object, order) \
    ((order) == STRONGEST ? __atomic_load_n(object, STRONGEST) \
     : (order) == __ATOMIC_RELAXED || (order) == __ATOMIC_RELEASE \
         ? __atomic_load_n(object, __ATOMIC_RELAXED) \
         : __atomic_load_n(object, __ATOMIC_ACQUIRE))
#define STORE(object, value, order) \
    ((order) == STRONGEST            ? __atomic_store_n(object, value, STRONGEST) \
     : (order) >= __ATOMIC_RELEASE ? __atomic_store_n(object, value, __ATOMIC_RELEASE) \
                                     : __atomic_store_n(object, value, __ATOMIC_RELAXED))

#define UPDATE(T, size, operation, updated) \
    DEFINE(T, __atomic_fetch_##operation##_##size, T *object, T operand, int order) { \
        T old = LOAD(object, order); \
        STORE(object, updated, order); \
        return old; \
    } \
    DEFINE(T, __atomic_##operation##_fetch_##size, T *object, T operand, int order) { \
        T old = model__atomic_fetch_##operation##_##size(object, operand, order); \
        return updated; \
    } \
    DEFINE(T, __sync_fetch_and_##operation##_##size, T *object, T operand) { \
        return model__atomic_fetch_##operation##_##size(object, operand, STRONGEST); \
    } \
    DEFINE(T, __sync_##operation##_and_fetch_##size, T *object, T operand) { \
        return model__atomic_##operation##_fetch_##size(object, operand, STRONGEST); \
    }

/* A comparison first looks through a volatile access, which orders nothing. */
#define OPERATIONS(T, size) \
    DEFINE(void, __sync_lock_release_##size, T *object) { STORE(object, 0, STRONGEST); } \
    DEFINE(T, __atomic_exchange_##size, T *object, T value, int order) { \
        T old = LOAD(object, order); \
        STORE(object, value, order); \
        return old; \
    } \
    DEFINE(T, __sync_lock_test_and_set_##size, T *object, T value) { \
        return model__atomic_exchange_##size(object, value, STRONGEST); \
    } \
    DEFINE(bool, __atomic_compare_exchange_##size, T *object, T *expected, T desired, \
           bool is_weak UNUSED, int order, int failure_order) { \
        if (*(volatile T *)object == *expected) { \
            model__atomic_exchange_##size(object, desired, order); \
            return true; \
        } \
        *expected = LOAD(object, failure_order); \
        return false; \
    } \
    DEFINE(T, __sync_val_compare_and_swap_##size, T *object, T expected, T desired) { \
        T old = LOAD(object, STRONGEST); \
        if (old == expected) { \
            STORE(object, desired, STRONGEST); \
        } \
        return old; \
    } \
    DEFINE(bool, __sync_bool_compare_and_swap_##size, T *object, T expected, T desired) { \
        return model__sync_val_compare_and_swap_##size(object, expected, desired) == expected; \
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

DEFINE(bool, __atomic_test_and_set, uint8_t *flag, int order) {
    return model__atomic_exchange_1(flag, 1, order);
}

DEFINE(void, __atomic_clear, uint8_t *flag, int order) { STORE(flag, 0, order); }
DEFINE(void, __atomic_thread_fence, int order) { __cordon_fence(order); }
DEFINE(void, __atomic_signal_fence, void) {}
DEFINE(void, __sync_synchronize, void) { __cordon_fence(STRONGEST); }
DEFINE(bool, __atomic_is_lock_free, size_t size) { return size <= sizeof(uint64_t); }
DEFINE(void, __atomic_feraiseexcept, void) {}

/* Objects of other sizes are guarded by a lock, which is as strong as any order. */
static void copy_atomically(void *target, const void *source, size_t size) {
    __cordon_atomic_section(1);
    __cordon_copy(target, source, size);
    __cordon_atomic_section(-1);
}

DEFINE(void, __atomic_load, size_t size, const void *object, void *value) {
    copy_atomically(value, object, size);
}

DEFINE(void, __atomic_store, size_t size, void *object, const void *value) {
    copy_atomically(object, value, size);
}

DEFINE(void, __atomic_exchange, size_t size, void *object, const void *value, void *old) {
    void *before = __cordon_allocate(size, CORDON_FRAME);
    copy_atomically(before, object, size);
    copy_atomically(object, value, size);
    __cordon_copy(old, before, size);
}

DEFINE(bool, __atomic_compare_exchange, size_t size, void *object, void *expected, const void *desired) {
    void *before = __cordon_allocate(size, CORDON_FRAME);
    copy_atomically(before, object, size);
    if (__cordon_compare(before, expected, 1, size, CORDON_BYTES) != 0) {
        __cordon_copy(expected, before, size);
        return false;
    }
    copy_atomically(object, desired, size);
    return true;
}
