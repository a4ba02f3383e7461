/* Random numbers are inputs, except under `cordon run`, where they are glibc's own sequence. */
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
    if (!__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        return;
    }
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

static int next_number(const char *function) {
    if (!__cordon_setting(CORDON_OUTPUT_IS_REAL)) {
        return __cordon_choose(function, CORDON_SIGNED, 0, RAND_MAX);
    }
    if (!is_seeded) {
        seed_generator(1);
    }
    return generate();
}

int rand(void) { return next_number("rand"); }
long random(void) { return next_number("random"); }
void srand(unsigned seed) { seed_generator(seed); }
void srandom(unsigned seed) { seed_generator(seed); }
