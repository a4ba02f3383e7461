/* Runs the chosen case once, on its own input. */
#include "native.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

__attribute__((weak)) void adafinal(void);

const int __cordon_native_most_arguments = INT32_MAX;

/* How far the run has come with one label, or with the streams of one name. */
struct tally {
    struct tally *next;
    size_t position;
    char name[];
};

static size_t *position_of(struct tally **tallies, const char *name)
{
    while (*tallies != NULL && strcmp((*tallies)->name, name) != 0) {
        tallies = &(*tallies)->next;
    }
    if (*tallies == NULL) {
        *tallies = calloc(1, sizeof **tallies + strlen(name) + 1);
        strcpy((*tallies)->name, name);
    }
    return &(*tallies)->position;
}

/* Choices are matched by label, as on Cordon's machine. */
uint64_t __cordon_choose(const char *label, enum cordon_format format, uint64_t low, uint64_t high)
{
    static struct tally *labels;
    (void)format;
    const struct cordon_choice *choices = __cordon_native_case()->choices;
    size_t *next = position_of(&labels, label);
    while (choices[*next].label != NULL) {
        const struct cordon_choice *choice = &choices[(*next)++];
        if (strcmp(choice->label, label) == 0) {
            return __cordon_native_within(choice->value, low, high);
        }
    }
    return __cordon_native_within(0, low, high) == 0 ? 0 : low;
}

struct cordon_stream __cordon_native_stream(const char *name)
{
    static struct tally *names;
    size_t use = ++*position_of(&names, name);
    char numbered[strlen(name) + sizeof "#18446744073709551615"];
    snprintf(numbered, sizeof numbered, "%s#%zu", name, use);
    const struct cordon_stream *stream = __cordon_native_case()->streams;
    while (stream->name != NULL && strcmp(stream->name, use == 1 ? name : numbered) != 0) {
        stream++;
    }
    return stream->name != NULL ? *stream : (struct cordon_stream){.bytes = ""};
}

_Noreturn void __cordon_native_exit(int status)
{
    exit(status);
}

_Noreturn void __cordon_native_discard(void)
{
    _exit(EXIT_SUCCESS);
}

_Noreturn void __cordon_give_up(enum cordon_obstacle obstacle, const char *subject)
{
    (void)obstacle;
    fprintf(stderr, "\ncordon: the driver stops at %s\n", subject);
    _exit(EXIT_FAILURE);
}

static void run(void)
{
    int status = __cordon_native_enter();
    if (__cordon_native_case()->form == CORDON_ADA_MAIN) {
        adafinal();
    }
    exit(status);
}

int main(void)
{
    __cordon_native_prepare();
    __cordon_native_protect(run);
    return EXIT_SUCCESS;
}
