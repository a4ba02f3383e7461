/* libFuzzer's interface for mutators of the target's own. */
#include "model.h"

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room) {
    return __cordon_ask_fuzzer(CORDON_MUTATE, data, size, room);
}

void __cordon_mutate_if_asked(size_t (*mutator)(uint8_t *, size_t, size_t, unsigned), const uint8_t *data,
                              size_t size) {
    unsigned seed = __cordon_ask_fuzzer(CORDON_SEED, NULL, 0, 0);
    if (seed != 0) {
        size_t room = __cordon_ask_fuzzer(CORDON_LIMIT, NULL, 0, 0);
        uint8_t *copy = __cordon_allocate(room, CORDON_LIBRARY);
        size = MINIMUM(size, room);
        __cordon_copy(copy, data, size);
        __cordon_ask_fuzzer(CORDON_DELIVER, copy, mutator(copy, size, room, seed), room);
        __cordon_assume(0);
    }
}
