/* Library functions whose results are input, under the labels that the models give them. */
#include "native.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

int STAND_IN(rand)(void)
{
    return (int)__cordon_choose("rand", CORDON_SIGNED, 0, RAND_MAX);
}

long STAND_IN(random)(void)
{
    return (long)__cordon_choose("random", CORDON_SIGNED, 0, RAND_MAX);
}

time_t STAND_IN(time)(time_t *result)
{
    time_t now = (time_t)__cordon_choose("time", CORDON_SIGNED, 0, INT64_MAX);
    return result == NULL ? now : (*result = now);
}

/* Each variable is decided when it is first asked for. */
static struct variable {
    struct variable *next;
    char *value;
    char stream[];
} *variables;

char *STAND_IN(getenv)(const char *name)
{
    char stream[sizeof "env:" + strlen(name)];
    snprintf(stream, sizeof stream, "env:%s", name);
    for (struct variable *known = variables; known != NULL; known = known->next) {
        if (strcmp(known->stream, stream) == 0) {
            return known->value;
        }
    }
    struct variable *variable = calloc(1, sizeof *variable + sizeof stream);
    strcpy(variable->stream, stream);
    variable->next = variables;
    variables = variable;
    if (*name != '\0' && __cordon_choose("getenv", CORDON_UNSIGNED, 0, 1)) {
        variable->value = __cordon_input_object(stream, CORDON_TEXT, NULL);
    }
    return variable->value;
}

void __cordon_native_forget_environment(void)
{
    while (variables != NULL) {
        struct variable *variable = variables;
        variables = variable->next;
        free(variable);
    }
}

/* These three stand in only with --allocation-may-fail. */
static int fails(const char *function)
{
    if (__cordon_choose(function, CORDON_SIGNED, -1, 0) == 0) {
        return 0;
    }
    errno = ENOMEM;
    return 1;
}

void *STAND_IN(malloc)(size_t size)
{
    return fails("malloc") ? NULL : malloc(size);
}

void *STAND_IN(calloc)(size_t count, size_t size)
{
    return fails("calloc") ? NULL : calloc(count, size);
}

void *STAND_IN(realloc)(void *block, size_t size)
{
    return (block == NULL || size != 0) && fails("realloc") ? NULL : realloc(block, size);
}

/* Elsewhere abort() is an ordinary end. */
void STAND_IN(abort)(void)
{
    if (__cordon_native_case()->form == CORDON_FUZZ_TARGET) {
        __cordon_crash(CORDON_ABORT, "abort() is called", NULL);
    }
    abort();
}

/* Generated input should not steer these. This is a courtesy and no sandbox. */
#define REFUSED(name)                                             \
    void STAND_IN(name)(void)                                     \
    {                                                             \
        __cordon_give_up(CORDON_UNSUPPORTED, "a call of " #name); \
    }

REFUSED(socket)
REFUSED(system)
REFUSED(popen)
REFUSED(remove)
REFUSED(unlink)
REFUSED(rename)
REFUSED(creat)
REFUSED(freopen)
REFUSED(rmdir)
REFUSED(mkdir)
REFUSED(truncate)
REFUSED(chmod)
REFUSED(chown)
REFUSED(link)
REFUSED(symlink)
REFUSED(openat)
REFUSED(unlinkat)
REFUSED(kill)
