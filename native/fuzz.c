/* Takes input from a fuzzer's bytes, and ends a run without ending the process.
 *
 * A choice takes as many bytes as its range needs, so that the operands of comparisons stand in the
 * input as they are. Standard input and the data of a fuzz target are all of the bytes; any other
 * stream runs to the next separator. Nothing rare happens. */
#define _GNU_SOURCE
#include "native.h"

#include <setjmp.h>
#include <string.h>

static const char SEPARATOR[] = {'\\', '\n'};

const int __cordon_native_most_arguments = 8;

static struct cordon_stream input = {.bytes = ""};
static size_t position;
static jmp_buf end_of_run;

uint64_t __cordon_choose(const char *label, enum cordon_format format, uint64_t low, uint64_t high)
{
    (void)label;
    if (format == CORDON_RARE) {
        return 0;
    }
    uint64_t value = 0;
    unsigned width = 0;
    for (uint64_t span = high - low; span != 0; span >>= 8, width += 8) {
        if (position < input.length) {
            value |= (uint64_t)(unsigned char)input.bytes[position++] << width;
        }
    }
    if (format == CORDON_SIGNED && (int64_t)low < 0 && width != 0) {
        uint64_t sign = (uint64_t)1 << (width - 1);
        value = (value ^ sign) - sign;
    }
    return __cordon_native_within(value, low, high);
}

struct cordon_stream __cordon_native_stream(const char *name)
{
    if (strcmp(name, "stdin") == 0 || strcmp(name, "data") == 0) {
        return input;
    }
    struct cordon_stream stream = {name, input.bytes + position, input.length - position};
    const char *end = memmem(stream.bytes, stream.length, SEPARATOR, sizeof SEPARATOR);
    if (end != NULL) {
        stream.length = (size_t)(end - stream.bytes);
        position += sizeof SEPARATOR;
    }
    position += stream.length;
    return stream;
}

_Noreturn void __cordon_native_discard(void)
{
    longjmp(end_of_run, 1);
}

_Noreturn void __cordon_native_exit(int status)
{
    (void)status;
    __cordon_native_discard();
}

_Noreturn void __cordon_give_up(enum cordon_obstacle obstacle, const char *subject)
{
    (void)obstacle;
    (void)subject;
    __cordon_native_discard();
}

static void run(void)
{
    if (setjmp(end_of_run) == 0) {
        __cordon_native_make_inputs();
        __cordon_native_enter();
    }
}

int __cordon_native_try(const uint8_t *data, size_t size)
{
    input = (struct cordon_stream){.bytes = (const char *)data, .length = size};
    position = 0;
    __cordon_native_protect(run);
    __cordon_native_close_files();
    __cordon_native_forget_environment();
    __cordon_native_reset_arguments();
    input = (struct cordon_stream){.bytes = ""};
    position = 0;
    return 0;
}

/* GCC reports comparisons of floats too, which neither fuzzer uses. */
void __sanitizer_cov_trace_cmpf(void) {}
void __sanitizer_cov_trace_cmpd(void) {}
