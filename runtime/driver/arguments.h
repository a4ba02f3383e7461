/* What generated drivers, in C and in Ada, make the arguments of an entry point from.
 *
 * Reports decode an input by reading its choices and streams in the same order, so each function
 * says what it takes. `depth` counts the pointers, arrays and constructors around a value. */
#ifndef CORDON_ARGUMENTS_H
#define CORDON_ARGUMENTS_H

#include "cordon.h"

/* One choice each. An empty range discards the path. */
int64_t __cordon_argument_signed(int64_t low, int64_t high);
uint64_t __cordon_argument_unsigned(uint64_t low, uint64_t high);

/* One choice, with a path of its own for each value, so that what follows from it is concrete. */
int64_t __cordon_argument_concrete(int64_t low, int64_t high);

/* One choice from 0 to `most`, cut down to a length that may be symbolic. */
int64_t __cordon_argument_up_to(int64_t length, int64_t most);

/* One choice of the bits of a float, NaN and the infinities included. */
uint32_t __cordon_argument_float_bits(void);
uint64_t __cordon_argument_double_bits(void);

/* The float at a rank among all floats: 0 is +0.0 and -1 is -0.0. A range of ranks is a range of
 * floats, so no choice is wasted. */
float __cordon_argument_float_at(int64_t rank);
double __cordon_argument_double_at(int64_t rank);

/* Which of `count` ways a driver goes, where that is no part of any argument. */
int64_t __cordon_argument_either(int64_t count);

/* Says that some valid arguments are left out, so that no search ends in `true`. */
void __cordon_argument_cut(const char *subject);

/* The greatest length to make, where the type allows `most`: --max-length, or else `usual`, which
 * shrinks for nested values. */
int64_t __cordon_argument_limit(int64_t most, int64_t usual, int depth);

/* One choice of a discriminant that sizes an array, as near to zero as its range allows. */
int64_t __cordon_argument_size(int64_t low, int64_t high, int64_t usual, int depth);

struct cordon_block {
    int64_t length;
    void *data;
};

/* One choice, which records the limit, and one stream, cut at that limit: a heap block of exactly
 * its bytes, or of its bytes and a terminator. */
struct cordon_block __cordon_argument_bytes(int64_t limit);
char *__cordon_argument_string(int64_t limit);

/* One stream: a heap block of that length, in which zeros follow what the stream holds. */
void *__cordon_argument_buffer(int64_t length);

/* One stream: fills a buffer that is not null with it, and then with zeros. Gives its length. */
size_t __cordon_argument_fill(void *buffer, size_t size);

/* In a proof, a heap block of any bytes for an array of any length, whose elements it need not make
 * one by one. Otherwise null. */
void *__cordon_argument_any(int64_t length, int64_t element_bits);

/* A heap block of zeros. Like the blocks above, the callee may free it or keep it. */
void *__cordon_argument_allocate(int64_t size);

struct cordon_bounds {
    int64_t first;
    int64_t last;
};

/* Two choices, the first index and how far the last of an empty array lies below the usual: bounds
 * for that length, from an index subtype and its base type. */
struct cordon_bounds __cordon_argument_bounds(int64_t low, int64_t high, int64_t base_low,
                                              int64_t base_high, int64_t length, int depth);

/* One choice: whether a pointer that may be null is not. */
int __cordon_argument_present(int depth);

/* Ends the path where a type holds itself without end. */
void __cordon_argument_descend(int depth);

/* Keeps what the pointers among these bytes lead to reachable for the rest of the run. */
void __cordon_argument_retain(const void *start, int64_t size);


/* Forgets what concerns only the arguments of the call that has ended. */
void __cordon_argument_end_call(void);

/* Whether this is a path of a proof, which lifts the limits on lengths and bounds. */
int __cordon_argument_is_proof(void);

/* One choice: a pointer that the callee only stores, compares or passes back. */
void *__cordon_argument_token(int may_be_null);

/* The texts of assertions that the contracts declare to be preconditions of the running call, and
 * then null. Where one of them fails, the path is discarded. */
extern const char *const *__cordon_preconditions;

/* Checks that the entry point has set this scalar, its result or an `out` parameter. */
void __cordon_argument_result(const void *start, int64_t size);

/* Stores the low bits of a value in a bit-field that holds zero. */
void __cordon_argument_store_bits(char *place, unsigned bit, unsigned width, uint64_t value);

/* Between these, choices are a callback's results rather than arguments. */
void __cordon_argument_enter_callback(void);
void __cordon_argument_leave_callback(void);

#endif
