/* The environment, for Ada.Environment_Variables, Ada.Command_Line.Environment and GNAT.OS_Lib. */
#include "ada_string.h"
#include "model.h"

#include <stdlib.h>

void __gnat_getenv(const char *name, int *length, char **value) {
    *value = getenv(name);
    *length = *value == NULL ? 0 : (int)LENGTH_OF(*value);
}

void __gnat_setenv(const char *name, const char *value) { setenv(name, value, 1); }
void __gnat_unsetenv(const char *name) { unsetenv(name); }
void __gnat_clearenv(void) { clearenv(); }
int __gnat_get_env_vars_case_sensitive(void) { return 1; }

/* The environment that the program started with becomes an input only when it is read. */
static const char *initial_setting(int index) {
    static char **settings;
    if (settings == NULL) {
        settings = __cordon_environment();
    }
    return settings[index];
}

int __gnat_env_count(void) {
    int count = 0;
    while (initial_setting(count) != NULL) {
        count++;
    }
    return count;
}

int __gnat_len_env(int index) { return (int)LENGTH_OF(initial_setting(index)); }

void __gnat_fill_env(char *target, int index) {
    __cordon_copy(target, initial_setting(index), LENGTH_OF(initial_setting(index)));
}

typedef void processor(struct string name, struct string value);

/* An odd address is one past this, which stands for a nested subprogram. */
struct descriptor {
    void *chain;
    processor *code;
};

/* GNAT passes two slices of one string "NAME=VALUE", so the value does not start at index 1. */
static void process_variable(const char *name, size_t name_length, const char *value,
                             size_t value_length, void *process) {
    struct bounds of_name = {1, name_length};
    struct bounds of_value = {name_length + 2, name_length + 1 + value_length};
    struct descriptor callee = {NULL, process};
    if ((uintptr_t)process & 1) {
        callee = *(struct descriptor *)((char *)process - 1);
    }
    __builtin_call_with_static_chain(callee.code((struct string){(char *)name, &of_name},
                                                 (struct string){(char *)value, &of_value}),
                                     callee.chain);
}

/* GNAT's own body copies the whole environment first, which no proof could follow. */
void ada__environment_variables__iterate(void *process) {
    __cordon_walk_environment(process_variable, process);
}
