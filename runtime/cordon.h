/* The primitives of Cordon's abstract machine, on which every library model is built.
 *
 * A model is ordinary C, checked like the program itself; a fault inside one is reported at the
 * line of the program that called it. Each branch on input splits a symbolic path, so models prefer
 * the bulk primitives and __cordon_select to loops and conditions. */
#ifndef CORDON_H
#define CORDON_H

#include <stddef.h>
#include <stdint.h>

/* ---- Memory ---- */

enum cordon_storage {
    CORDON_HEAP,        /* uninitialised; must be released */
    CORDON_HEAP_ZEROED, /* the same, filled with zeros */
    CORDON_LIBRARY,     /* zeroed; the library's own, so never leaked and not to be freed */
    CORDON_FRAME,       /* uninitialised; ends with the function that made this call */
    CORDON_SCOPED       /* uninitialised stack memory; ends only by __cordon_end_lifetime */
};

/* A new object, aligned to 16 bytes. Never fails. */
void *__cordon_allocate(size_t size, enum cordon_storage storage);
/* The same for CORDON_HEAP. The alignment is a power of two that does not depend on input. */
void *__cordon_allocate_aligned(size_t size, int alignment);
/* alloca() for the program's own code: like CORDON_FRAME, and charged to the stack's size. */
void *__cordon_allocate_on_stack(size_t size, int alignment);
/* A CORDON_LIBRARY object that is aligned to 4096 bytes. */
void *__cordon_allocate_pages(size_t size);
/* free(), with its checks. */
void __cordon_release(void *block);
/* The same for a block that is not null, whose successor may have its address. */
void __cordon_supersede(void *block, void *successor);
/* The size of a block that is not null; a block that could not be released is a violation. */
size_t __cordon_block_size(void *block);
/* Ends an object that is not on the heap. Null, uninitialised and dead pointers are ignored. */
void __cordon_end_lifetime(void *object);

/* Pools. Under SV-COMP's rules these four do nothing. A pointer that belongs to no object is ignored.
 *
 * Gives the pointer back as one to a block of its own, which lies inside the pointer's object and
 * shares its bytes. What is derived from the result is confined to the block, and dies with it. */
void *__cordon_pool_block(void *start, size_t size);
/* The pointer without the bounds of the blocks that start there, for the use of the pool itself. */
void *__cordon_pool_pointer(void *block);
/* The same, and ends the block. One that has ended already is a double free. */
void *__cordon_pool_release(void *block);
/* Forbids, or allows again, every access to these bytes. Those outside the object are ignored. */
void __cordon_poison(const void *start, size_t size, int is_forbidden);

/* memmove() and memset(). A size of zero accesses nothing. */
void __cordon_copy(void *target, const void *source, size_t size);
void __cordon_fill(void *target, unsigned char value, size_t size);

enum cordon_access { CORDON_READ, CORDON_WRITE };

/* Checks an access of that size without making it. */
void __cordon_check_access(const void *start, size_t size, enum cordon_access access);

enum cordon_overlap { CORDON_DISJOINT, CORDON_DISJOINT_OR_SAME };

/* Checks that two valid ranges share no byte. SV-COMP's rules do not ask for that. */
void __cordon_check_apart(const void *target, size_t target_size, const void *source,
                          size_t source_size, enum cordon_overlap allowed);

enum cordon_protection { CORDON_NO_ACCESS, CORDON_READ_ONLY, CORDON_READ_WRITE };

/* Sets what may be done with some bytes of a live object; SIZE_MAX stands for all that follow.
 * Returns 0, and changes nothing, if the bytes are not within one. */
int __cordon_protect(const void *start, size_t size, enum cordon_protection protection);

/* How many units of 1, 2 or 4 bytes precede the first zero unit, at most `limit` (SIZE_MAX for
 * none). Checks that what it looks at is readable and initialised. Does not split by length. */
size_t __cordon_string_length(const void *text, size_t unit, size_t limit);

/* The same for the first unit that equals either value. */
size_t __cordon_find(const void *start, size_t unit, size_t limit, uint32_t first, uint32_t second);

enum cordon_content {
    CORDON_BYTES, /* any bytes, and the object has exactly that size */
    CORDON_TEXT   /* any bytes but zero, followed by a zero */
};

/* Compares at most `limit` units, with the same checks; text ends at a common zero. Gives 0, or at
 * the first unequal unit the difference of the unsigned bytes (for 4-byte units, signed: -1 or 1). */
int __cordon_compare(const void *left, const void *right, size_t unit, size_t limit,
                     enum cordon_content content);

/* The value, or the bytes, reach output: they must be initialised, and the bytes readable. */
void __cordon_observe(uint64_t value);
void __cordon_observe_bytes(const void *start, size_t size);

/* An entry point has handed the value to its caller, so it must be initialised. A fault is reported
 * where the program's own code last returned. */
void __cordon_observe_result(uint64_t value);

/* A one for each bit of the value that was never set. All are zeros unless valid-init is checked. */
uint64_t __cordon_unset_bits(uint64_t value);

/* What a register holds that nobody has set for this call. It is uninitialised, and an address that
 * is made from it is invalid. The description is a noun phrase, for reports. */
uint64_t __cordon_garbage(const char *description);

/* condition ? if_true : if_false, without splitting the path. */
uint64_t __cordon_select(int condition, uint64_t if_true, uint64_t if_false);

/* ---- Input and output. Labels and names are concrete strings. ---- */

enum cordon_format {
    CORDON_SIGNED, CORDON_UNSIGNED, CORDON_FLOAT_BITS, CORDON_DOUBLE_BITS,
    /* A signed number that is zero unless something unusual happens. The fuzzer seldom changes it,
     * and a report leaves the zeros out. */
    CORDON_RARE,
    /* The value of a register, and whether a handler comes in. Firmware asks for these for ever, so
     * a single run ends once it has asked for many in a row that its input does not hold. */
    CORDON_REGISTER,
    CORDON_INTERRUPT
};

/* Any number from low to high; signed bounds are passed sign-extended. An input that does not
 * decide the choice gives zero if that is in the range, and else low. */
uint64_t __cordon_choose(const char *label, enum cordon_format format, uint64_t low, uint64_t high);

/* Discards the path unless the condition holds. */
void __cordon_assume(int condition);

/* A handle, not negative, for a new stream of input bytes. A name that the run has used before gets
 * a suffix: "socket", "socket#2". The stream "stdin" is the real one under `cordon run`. */
int __cordon_open_stream(const char *name);

/* Moves bytes from a stream into the buffer until there are `size`, or the delimiter (-1 for none)
 * has been moved, or the stream ends; returns how many. Only the bytes moved need to fit. Does not
 * split by length. The caller remembers that a stream has ended, and does not read it again. */
size_t __cordon_read(int stream, void *buffer, size_t size, int delimiter);

/* A new library object that holds the whole of a new stream. Stores its length unless null. */
void *__cordon_input_object(const char *name, enum cordon_content content, size_t *length);

/* The program's argv, with at least its name. Stores argc. */
char **__cordon_arguments(int *count);

/* The environment that the program starts with: any number of strings, and then a null pointer. */
char **__cordon_environment(void);

/* Observes the bytes. Under `cordon run`, descriptors 1 and 2 reach the real streams. */
void __cordon_write(int descriptor, const void *bytes, size_t size);

enum cordon_setting {
    CORDON_OUTPUT_IS_REAL,      /* 1 under `cordon run`; otherwise output need not be formatted */
    CORDON_ALLOCATION_MAY_FAIL, /* 1 with --allocation-may-fail */
    CORDON_SV_COMP_RULES,       /* 1 with --property */
    CORDON_CRASH_IS_CHECKED,    /* 1 if no-crash is among the properties */
    CORDON_CLEANUP_IS_CHECKED,  /* 1 if valid-memcleanup is */
    CORDON_MAX_LENGTH,          /* --max-length; without it UINT64_MAX, and INT64_MAX in a proof */
    CORDON_IS_COARSE,           /* 1 if a model may allow far too much: an alarm makes it 0 */
    CORDON_CALL_IS_ISOLATED     /* 1 in the proof of one call of a library, from any state */
};

uint64_t __cordon_setting(enum cordon_setting setting);

/* States an assumption, as a sentence that is printed with the verdict. */
void __cordon_note(const char *assumption);

/* ---- Short cuts for symbolic data. On a concrete run they decline, and the model does the work
 * in plain C. Each allows at least what the plain C could do, so that `true` stays sound; an alarm
 * that only the short cut allows does not replay, and is not reported. ---- */

/* Whether the value depends on input that is still open. */
int __cordon_is_symbolic(uint64_t value);

/* How often the path has split so far. */
int __cordon_splits(void);

/* Any number from low to high, unsigned, in place of one that depends on symbolic data. */
uint64_t __cordon_approximate(uint64_t low, uint64_t high);

/* Stands for skipping white space and reading a number from a stream, as scanf does. The conversion
 * is 'd', 'u', 'o' or 'x' (64 bits) or 'f' (the bits of a double); or ' ', which only skips white
 * space. Returns 0 if it declines. Otherwise the stream goes on with a number whose value is stored,
 * after which anything may follow. The caller deals with the end of the stream and with a mismatch
 * first, as choices made by __cordon_approximate; the conversion '!' puts a character that starts
 * no number into the stream, and '?' only asks whether the short cut applies. */
int __cordon_scan_number(int stream, int conversion, uint64_t *value);

struct cordon_integer {
    uint64_t magnitude; /* modulo 2^64 */
    uint64_t length;    /* bytes used, with white space and sign; 0 if there is no digit */
    uint64_t negative;  /* 0 or 1 */
    uint64_t overflow;  /* 1 if the magnitude does not fit */
};

/* Parses a decimal integer from a narrow string as strtol does, with the checks of reading it, and
 * without splitting the path. Returns 0 if it declines. */
int __cordon_parse_integer(const char *text, struct cordon_integer *result);

/* ---- Floats. A symbolic argument is tried value by value, which seldom ends. ---- */

/* Writes |*value| as printf's conversion (one of "aefgAEFG") does, without sign, padding or a
 * terminator, and returns the length; at most `size` bytes are stored. A negative precision is the
 * default. `bits` is the width of a double or a long double. */
size_t __cordon_format_float(char *buffer, size_t size, const void *value, int bits, int conversion,
                             int precision, int alternate_form);

/* Stores the float of 32, 64 or 80 bits nearest to an unsigned decimal or hexadecimal ("0x") literal
 * of `length` bytes, whose syntax the caller has checked. */
void __cordon_parse_float(const char *text, size_t length, void *result, int bits);

enum cordon_function {
    /* These four are exact on symbolic values too. */
    CORDON_SQRT, CORDON_FLOOR, CORDON_CEIL, CORDON_RINT,
    /* On symbolic values these give any double. */
    CORDON_SIN, CORDON_COS, CORDON_TAN, CORDON_ASIN, CORDON_ACOS, CORDON_ATAN, CORDON_ATAN2,
    CORDON_SINH, CORDON_COSH, CORDON_TANH, CORDON_EXP, CORDON_EXPM1, CORDON_LOG, CORDON_LOG10,
    CORDON_LOG1P, CORDON_POW, CORDON_CBRT, CORDON_HYPOT, CORDON_FMOD, CORDON_REMAINDER
};

/* A function of math.h; those of one argument ignore y. */
double __cordon_math(enum cordon_function function, double x, double y);

/* ---- Fuzz targets ---- */

enum cordon_request {
    CORDON_REJECT, /* keep this input out of the corpus if `length` is not 0 */
    CORDON_SEED,   /* not 0 if this run should only mutate its input */
    CORDON_LIMIT,  /* the greatest length of a mutated input */
    CORDON_MUTATE, /* edit the bytes in place, and give their new length */
    CORDON_DELIVER /* take the bytes as the mutated input */
};

/* Outside the fuzzer, the answer is 0. */
uint64_t __cordon_ask_fuzzer(enum cordon_request request, void *bytes, size_t length, size_t room);

/* ---- Sequences of calls ---- */

/* Whether a variable of the program's own may have changed since the start. */
int __cordon_has_state(void);

/* What follows belongs to the call with this selector. A path that has overrun a member ends here. */
void __cordon_begin_call(int64_t selector);

/* The call is over. In a proof, what only `*roots` keeps reachable becomes the client's, and is no
 * leak; `*roots` is then null. */
void __cordon_end_call(void *roots);

/* Between two calls of a client, or two runs of handlers. A proof covers the state by an invariant,
 * and a search ends if it has seen the state. */
void __cordon_between_calls(void);

/* Adds a number to the input of this run, as a choice that had no alternative. */
void __cordon_record(const char *label, int64_t value);

enum cordon_pointers { CORDON_LIVE_POINTERS, CORDON_NO_POINTERS, CORDON_DANGLING_POINTERS };

/* Whether some bytes hold pointers, and whether one of these leads to an object that has ended. */
enum cordon_pointers __cordon_inspect(const void *start, size_t size);

/* In a proof, takes all that `*holder` leads to out of the state and sets `*holder` to null, unless
 * something else leads there too. Otherwise it does nothing. `kinds` is a set of bits. */
void __cordon_park(void *holder, uint64_t kinds);

/* In a proof, a copy of anything that any path has parked with one of these bits. Otherwise null. */
void *__cordon_recall(uint64_t kinds);

/* ---- Threads. Library code runs without preemption, from one __cordon_yield or call of the
 * program's code to the next. Its volatile accesses are hidden from the detection of races; a model
 * that uses them says with __cordon_synchronise what they stand for. ---- */

/* Starts a thread in a function that must begin with __cordon_yield and end with
 * __cordon_end_thread. Returns its number. A stack size of zero is the main thread's. Compiled code
 * has no threads, and stops here. */
typedef void cordon_thread_start(void *);
int __cordon_spawn(cordon_thread_start *start, void *argument, size_t stack_size);

/* The number of the running thread; the main thread has 0. */
int __cordon_thread(void);

/* Ends the running thread, with its frames and its thread-local variables. Another must be left. */
void __cordon_end_thread(void);

/* All that a thread did before it ended happens before what follows. */
void __cordon_join_thread(int thread);

/* The next __cordon_yield waits to be woken, for at most so long unless that is negative. In a check
 * the time may be up at any moment. */
void __cordon_suspend(int64_t nanoseconds);

/* Lets other threads run. After __cordon_suspend it says whether the thread was woken through the
 * key. If not, its time is up, or else every thread waits for ever. */
int __cordon_yield(const volatile void *key);

/* How many threads wait on the key. */
int __cordon_waiters(const volatile void *key);

/* Wakes one of them, counted from 0, or all for -1. */
void __cordon_wake(const volatile void *key, int which);

enum cordon_synchronisation {
    CORDON_LOCK,
    CORDON_UNLOCK,
    CORDON_SHARED_LOCK,
    CORDON_SHARED_UNLOCK,
    CORDON_CONTEND,        /* finds the lock taken, and will wait for it */
    CORDON_PROBE,          /* depends on its order with every other operation on the object */
    CORDON_ACQUIRE,        /* happens after each earlier release */
    CORDON_RELEASE,
    CORDON_UNGUARDED_WRITE /* to a state of the library that is not safe for threads */
};

/* Says what the running thread does with the object, whose first byte must be writable. */
void __cordon_synchronise(const volatile void *object, enum cordon_synchronisation operation);

/* With 1, claims that no program can tell when the library does what it does until its next event,
 * so that a search tries only one order. With 0, withdraws all such claims, on every path. */
void __cordon_commutes(int is_claimed);

/* atomic_thread_fence(). */
void __cordon_fence(int order);

/* Enters a section in which no other thread runs (1), or leaves it (-1). */
void __cordon_atomic_section(int change);

/* The simulated time of `cordon run`, in nanoseconds. It is 0 in compiled code. */
int64_t __cordon_now(void);

/* ---- Devices and interrupts ---- */

enum cordon_backing { CORDON_MEMORY, CORDON_FIXED_REGISTER, CORDON_DEVICE_OBJECT };

/* What a volatile access reaches: a register at an address that belongs to no object, or a variable
 * that hardware changes, whose bounds are then checked. */
enum cordon_backing __cordon_backing(const volatile void *address, size_t size);

/* Reports a data race if a handler's access conflicts with the one that the interrupted code has
 * just made. That code waits in an outer call of the function that calls this. */
void __cordon_check_interrupted(const void *address, size_t size, enum cordon_access access,
                                const void *other, size_t other_size,
                                enum cordon_access other_access);

/* Whether calls that take so many bytes could overflow the stack from here. */
int __cordon_is_stack_short(int bytes);

/* ---- Control ---- */

/* Says that the entry point is called next. A check in which no path gets here is vacuous. */
void __cordon_enter(void);

/* setjmp() for the function that makes this call, so calls to setjmp and its kin are lowered to it.
 * Uses the first 16 bytes of the buffer. */
int __cordon_setjmp(void *buffer);
/* Makes that call return the value, which is not zero. A frame that has ended is a violation. */
_Noreturn void __cordon_longjmp(void *buffer, int value);

/* Ends frames up to the nearest call that has an unwind target, and goes on there. */
_Noreturn void __cordon_raise(void *exception);
/* What was last raised. */
void *__cordon_caught(void);

/* Ends the program at once, and judges what is still allocated. abort() has status 134. The low
 * byte of the status is output, so it must be initialised. */
_Noreturn void __cordon_exit(int status);

enum cordon_crash {
    CORDON_ASSERTION,
    CORDON_DIVISION,
    CORDON_RUNTIME_CHECK,
    CORDON_UNHANDLED_EXCEPTION,
    CORDON_ABORT,
    CORDON_DEADLOCK
};

/* Violates no-crash; where that is not checked, it aborts. Reported where `origin` was allocated,
 * or here if that is null. */
_Noreturn void __cordon_crash(enum cordon_crash kind, const char *message, const void *origin);

enum cordon_obstacle { CORDON_UNSUPPORTED, CORDON_BOUNDED };

/* Ends the path with unknown(unsupported) or unknown(bounded). The subject is a noun phrase:
 * "a thread", "more than 32 atexit handlers". */
_Noreturn void __cordon_give_up(enum cordon_obstacle obstacle, const char *subject);

#endif
