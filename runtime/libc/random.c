/* Random numbers are inputs, the same after the same seed. Under `cordon run` they are glibc's. */
#include "model.h"

#include <stdlib.h>

/* An additive generator, r[i] = r[i - 31] + r[i - 3], seeded by a Lehmer generator. */
enum { LONG_LAG = 31, SHORT_LAG = 3, WARM_UP = 310, LEHMER_MULTIPLIER = 16807 };

static uint32_t history[LONG_LAG];
static unsigned position;
static int is_seeded;

static int generate(void) {
    uint32_t *oldest = &history[(position + SHORT_LAG) % LONG_LAG];
    *oldest += history[position];
    position = (position + 1) % LONG_LAG;
    return *oldest >> 1;
}

static void seed_generator(unsigned seed) {
    int64_t word = (int32_t)(seed == 0 ? 1 : seed);
    for (int index = 0; index < LONG_LAG; index++) {
        history[index] = word;
        word = (word * LEHMER_MULTIPLIER % INT32_MAX + INT32_MAX) % INT32_MAX;
    }
    position = 0;
    is_seeded = 1;
    for (int round = 0; round < WARM_UP; round++) {
        generate();
    }
}

/* What has followed each seed so far. Numbers that are remembered keep symbolic paths apart, so a
 * path forgets them all once they have led it far. That errs towards more. */
enum { FIRST_CAPACITY = 8, SYMBOLIC_SEEDS = 4, SYMBOLIC_NUMBERS = 128, SYMBOLIC_SPLITS = 2 };

static struct sequence {
    struct sequence *older;
    unsigned seed;
    int *numbers;
    size_t count;
    size_t capacity;
} *sequences, *current;

static size_t drawn;
static int splits_at_seeding;

static void forget(void) {
    while (sequences != NULL) {
        struct sequence *older = sequences->older;
        __cordon_end_lifetime(sequences->numbers);
        __cordon_end_lifetime(sequences);
        sequences = older;
    }
    current = NULL;
    drawn = splits_at_seeding = 0;
}

static void begin_sequence(unsigned seed) {
    seed += seed == 0;
    int passed = 0;
    for (current = sequences; current != NULL && current->seed != seed; current = current->older) {
        passed++;
    }
    if (passed == SYMBOLIC_SEEDS && IS_SYMBOLIC_RUN()) {
        forget();
    }
    if (current == NULL) {
        current = __cordon_allocate(sizeof *current, CORDON_LIBRARY);
        current->seed = seed;
        current->older = sequences;
        sequences = current;
    }
    is_seeded = 1;
    drawn = 0;
    splits_at_seeding = __cordon_splits();
}

static void remember(int number) {
    if (current->count == current->capacity) {
        current->capacity = 2 * current->capacity + FIRST_CAPACITY;
        int *grown = __cordon_allocate(current->capacity * sizeof *grown, CORDON_LIBRARY);
        __cordon_copy(grown, current->numbers, current->count * sizeof *grown);
        __cordon_end_lifetime(current->numbers);
        current->numbers = grown;
    }
    current->numbers[current->count++] = number;
}

/* A proof may have made the count itself symbolic. */
static int has_gone_far(void) {
    return __cordon_is_symbolic(drawn) || drawn == SYMBOLIC_NUMBERS ||
           (drawn == current->count && __cordon_splits() - splits_at_seeding > SYMBOLIC_SPLITS);
}

static int next_number(const char *function) {
    if (__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        if (!is_seeded) {
            seed_generator(1);
        }
        return generate();
    }
    int number = __cordon_choose(function, CORDON_SIGNED, 0, RAND_MAX);
    int is_symbolic = __cordon_is_symbolic(number);
    if (!is_seeded && !is_symbolic) {
        begin_sequence(1);
    }
    if (current != NULL && is_symbolic && has_gone_far() && IS_SYMBOLIC_RUN()) {
        forget();
    }
    if (current == NULL) {
        return number;
    }
    if (drawn == current->count) {
        remember(number);
    }
    return current->numbers[drawn++];
}

int rand(void) { return next_number("rand"); }
long random(void) { return next_number("random"); }

void srandom(unsigned seed) {
    if (__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        seed_generator(seed);
    } else {
        begin_sequence(seed);
    }
}

void srand(unsigned seed) { srandom(seed); }

/* The others keep their whole state in sight, and are computed: rand_r() as in glibc, and the
 * generator of 48 bits as POSIX defines it. */
static unsigned next_bits(unsigned *state, int count) {
    *state = *state * 1103515245 + 12345;
    return *state >> 16 & ((1u << count) - 1);
}

int rand_r(unsigned *state) {
    unsigned high = next_bits(state, 11);
    unsigned middle = next_bits(state, 10);
    return high << 20 | middle << 10 | next_bits(state, 10);
}

static unsigned short shared_state[3];

static uint64_t next_48_bits(unsigned short state[3]) {
    uint64_t bits = (uint64_t)state[2] << 32 | (uint64_t)state[1] << 16 | state[0];
    bits = (bits * 0x5deece66d + 0xb) & 0xffffffffffff;
    state[0] = bits;
    state[1] = bits >> 16;
    state[2] = bits >> 32;
    return bits;
}

void srand48(long seed) {
    shared_state[0] = 0x330e;
    shared_state[1] = seed;
    shared_state[2] = seed >> 16;
}

double erand48(unsigned short state[3]) { return next_48_bits(state) * 0x1p-48; }
long nrand48(unsigned short state[3]) { return next_48_bits(state) >> 17; }
long jrand48(unsigned short state[3]) { return (int32_t)(next_48_bits(state) >> 16); }
double drand48(void) { return erand48(shared_state); }
long lrand48(void) { return nrand48(shared_state); }
long mrand48(void) { return jrand48(shared_state); }
