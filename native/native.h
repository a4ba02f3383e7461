/* The parts of a native driver, which runs an entry point on the real machine.
 *
 * The generated cases.c lists entry points with inputs, and the environment variable CORDON_CASE
 * picks one. Input comes either from that case (replay.c) or from a fuzzer (fuzz.c). */
#ifndef CORDON_NATIVE_H
#define CORDON_NATIVE_H

#include "cordon.h"

/* ---- cases.c ---- */

enum cordon_form { CORDON_C_MAIN, CORDON_ADA_MAIN, CORDON_FUZZ_TARGET, CORDON_SUBPROGRAM };

struct cordon_choice {
    const char *label;
    uint64_t value;
};

struct cordon_stream {
    const char *name;
    const char *bytes;
    size_t length;
};

/* Each list ends with an element of zeros. */
struct cordon_case {
    enum cordon_form form;
    void (*entry)(void);
    const struct cordon_choice *choices;
    const struct cordon_stream *streams;
    const char *exception; /* how the description of its failed Ada check starts, if it has one */
};

extern const struct cordon_case __cordon_cases[];
extern const uint64_t __cordon_max_length;

/* ---- start.c ---- */

const struct cordon_case *__cordon_native_case(void);
/* Once in a process, before the first run. */
void __cordon_native_prepare(void);
/* Makes the command line and standard input anew. */
void __cordon_native_make_inputs(void);
/* Calls the entry point, and gives the exit status. */
int __cordon_native_enter(void);
/* Calls `work`, and deals with an Ada exception that leaves it. */
void __cordon_native_protect(void (*work)(void));

/* ---- replay.c or fuzz.c, each with its own __cordon_choose ---- */

extern const int __cordon_native_most_arguments;
/* The whole of a new stream. */
struct cordon_stream __cordon_native_stream(const char *name);
/* What the program calls in place of exit(). */
_Noreturn void __cordon_native_exit(int status);
/* Ends a run about which nothing is to be said. */
_Noreturn void __cordon_native_discard(void);

/* ---- primitives.c ---- */

/* Maps any number into a range that may wrap around, and keeps those that are inside. */
uint64_t __cordon_native_within(uint64_t value, uint64_t low, uint64_t high);

/* ---- library.c ---- */

void __cordon_native_forget_environment(void);

/* ---- files.c ---- */

void __cordon_native_fill_stdin(void);
void __cordon_native_crowd_descriptors(void);
void __cordon_native_close_files(void);

/* ---- signals.c ---- */

/* Makes fatal signals print a stack, unless a sanitizer does. `setup` cannot change that. */
void __cordon_native_trace_signals(void (*setup)(void));

/* ---- fuzz.c ---- */

/* Runs the entry point once on a fuzzer's bytes. */
int __cordon_native_try(const uint8_t *data, size_t size);

/* ---- reset.c ---- */

void __cordon_native_reset_arguments(void);

/* Defines what the program calls in place of a library function. The program's own definition of
 * that function is renamed with its calls, and wins. */
#define STAND_IN(name) __attribute__((weak)) __cordon_native_##name

#endif
