/* What GNAT.OS_Lib knows of this process and of other programs. */
#include "model.h"

#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

void __gnat_os_exit(int status) { exit(status); }
int __gnat_current_process_id(void) { return getpid(); }
int __gnat_number_of_cpus(void) { return (int)sysconf(_SC_NPROCESSORS_ONLN); }
void __gnat_kill(int process, int number) { kill(process, number); }

int __gnat_portable_spawn(void) { return fork(); }
int __gnat_portable_no_block_spawn(void) { return fork(); }
int __gnat_expect_fork(void) { return fork(); }

/* Starting a child ends the path, so there is none to wait for. */
int __gnat_portable_wait(int *status) {
    *status = 0;
    return -1;
}

int __gnat_portable_no_block_wait(int *status) { return __gnat_portable_wait(status); }

int __gnat_argument_needs_quote;
const char *__gnat_target_object_extension = ".o";
const char *__gnat_target_executable_extension = "";
const char *__gnat_target_debuggable_extension = "";

static void give_suffix(const char *suffix, int *length, const char **start) {
    *length = LENGTH_OF(suffix);
    *start = suffix;
}

void __gnat_get_object_suffix_ptr(int *length, const char **start) {
    give_suffix(__gnat_target_object_extension, length, start);
}

void __gnat_get_executable_suffix_ptr(int *length, const char **start) {
    give_suffix(__gnat_target_executable_extension, length, start);
}

void __gnat_get_debuggable_suffix_ptr(int *length, const char **start) {
    give_suffix(__gnat_target_debuggable_extension, length, start);
}
