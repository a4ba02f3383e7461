/* Calls the entry point of the chosen case. */
#include "native.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OPTIONAL __attribute__((weak))

/* These exist where the program has Ada units. */
OPTIONAL void adainit(void);
OPTIONAL void __cordon_native_guard(void (*work)(void));
OPTIONAL extern int gnat_argc;
OPTIONAL extern char **gnat_argv;

OPTIONAL int __cordon_native_LLVMFuzzerInitialize(int *count, char ***values);
OPTIONAL void __msan_unpoison_string(const char *text);

static int argument_count;
static char **arguments;

const struct cordon_case *__cordon_native_case(void)
{
    static const struct cordon_case *chosen;
    if (chosen == NULL) {
        const char *number = getenv("CORDON_CASE");
        chosen = &__cordon_cases[number == NULL ? 0 : atoi(number)];
    }
    return chosen;
}

/* The command line is an input only of programs that read it. */
static int reads_arguments(void)
{
    const struct cordon_choice *choice = __cordon_native_case()->choices;
    while (choice->label != NULL && strcmp(choice->label, "argc") != 0) {
        choice++;
    }
    return choice->label != NULL;
}

static int reads_stdin(void)
{
    const struct cordon_case *chosen = __cordon_native_case();
    const struct cordon_stream *stream = chosen->streams;
    while (stream->name != NULL && strcmp(stream->name, "stdin") != 0) {
        stream++;
    }
    return stream->name != NULL || chosen->form == CORDON_C_MAIN || chosen->form == CORDON_ADA_MAIN;
}

static void make_arguments(void)
{
    static char name[] = "program";
    static char *name_alone[] = {name, NULL};
    argument_count = 1;
    arguments = name_alone;
    if (reads_arguments()) {
        argument_count = (int)__cordon_choose("argc", CORDON_SIGNED, 1, INT32_MAX);
        if (argument_count > __cordon_native_most_arguments) {
            argument_count = 1 + argument_count % __cordon_native_most_arguments;
        }
        arguments = __cordon_allocate((argument_count + 1u) * sizeof *arguments, CORDON_LIBRARY);
        for (int i = 0; i < argument_count; i++) {
            char label[32];
            snprintf(label, sizeof label, "argv[%d]", i);
            arguments[i] = __cordon_input_object(label, CORDON_TEXT, NULL);
        }
    }
    if (&gnat_argv != NULL) {
        gnat_argc = argument_count;
        gnat_argv = arguments;
    }
}

static void elaborate(void)
{
    if (adainit != NULL) {
        adainit();
    }
}

void __cordon_native_make_inputs(void)
{
    make_arguments();
    if (reads_stdin()) {
        __cordon_native_fill_stdin();
    }
}

void __cordon_native_prepare(void)
{
    fputs("cordon: the driver has started\n", stderr);
    __cordon_native_make_inputs();
    __cordon_native_crowd_descriptors();
    __cordon_native_trace_signals(elaborate);
    if (__cordon_native_case()->form == CORDON_FUZZ_TARGET &&
        __cordon_native_LLVMFuzzerInitialize != NULL) {
        __cordon_native_LLVMFuzzerInitialize(&argument_count, &arguments);
    }
}

static void enter_fuzz_target(int (*target)(const uint8_t *, size_t))
{
    struct cordon_stream data = __cordon_native_stream("data");
    uint8_t *copy = memcpy(malloc(data.length), data.bytes, data.length);
    target(copy, data.length);
    if (memcmp(copy, data.bytes, data.length) != 0) {
        fputs("\ncordon: the fuzz target has changed its input\n", stderr);
        abort();
    }
    free(copy);
}

/* The result, whether it comes in a register or through a hidden pointer, stays reachable. */
static void enter_subprogram(void *(*subprogram)(void *))
{
    static void *result[1 << 16];
    static void *volatile returned __attribute__((unused));
    returned = subprogram(result);
}

int __cordon_native_enter(void)
{
    static char *no_variables[1];
    const struct cordon_case *chosen = __cordon_native_case();
    if (chosen->form == CORDON_C_MAIN) {
        return ((int (*)(int, char **, char **))chosen->entry)(argument_count, arguments,
                                                               no_variables);
    }
    if (chosen->form == CORDON_FUZZ_TARGET) {
        do {
            enter_fuzz_target((int (*)(const uint8_t *, size_t))chosen->entry);
        } while (__cordon_choose("a further call", CORDON_RARE, 0, 1));
    } else {
        enter_subprogram((void *(*)(void *))chosen->entry);
    }
    return 0;
}

void __cordon_native_protect(void (*work)(void))
{
    if (__cordon_native_guard != NULL) {
        __cordon_native_guard(work);
    } else {
        work();
    }
}

/* A failed Ada check or assertion has left the entry point. */
_Noreturn void __cordon_native_unhandled(const char *description)
{
    if (__msan_unpoison_string != NULL) {
        __msan_unpoison_string(description);
    }
    fprintf(stderr, "\nraised %s\n", description);
    abort();
}

/* Nothing tells a check in Ada's library from a raise statement of the program's, so of these
 * exceptions only the one that the case is known for counts. */
void __cordon_native_raised(const char *description)
{
    const char *known = __cordon_native_case()->exception;
    if (__msan_unpoison_string != NULL) {
        __msan_unpoison_string(description);
    }
    if (known != NULL && strncmp(description, known, strlen(known)) == 0) {
        __cordon_native_unhandled(description);
    }
}
