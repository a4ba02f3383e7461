/* What the binder's code sets and calls, and Ada.Command_Line. */
#include "model.h"

#include <string.h>

int __gl_main_priority, __gl_time_slice_val, __gl_num_specific_dispatching, __gl_main_cpu;
int __gl_num_interrupt_states, __gl_unreserve_all_interrupts, __gl_detect_blocking;
int __gl_default_stack_size, __gl_exception_tracebacks, __gl_exception_tracebacks_symbolic;
int __gl_leap_seconds_support, __gl_canonical_streams, __gl_xdr_stream;
char __gl_wc_encoding, __gl_locking_policy, __gl_queuing_policy, __gl_task_dispatching_policy;
void *__gl_priority_specific_dispatching, *__gl_interrupt_states, *__gl_bind_env_addr;

int gnat_exit_status;

void __gnat_runtime_initialize(void) {}
void __gnat_runtime_finalize(void) {}
void __gnat_init_float(void) {}
void __gnat_set_exit_status(int status) { gnat_exit_status = status; }

/* There are no tracebacks, so the units that would decode them are not set up. */
void system__traceback__symbolic___elabb(void) {}
void system__dwarf_lines___elabs(void) {}
void system__object_reader___elabs(void) {}
int __gnat_backtrace(void) { return 0; }

/* Ada.Command_Line asks whether this is null. The arguments become an input only when read. */
static char *no_arguments[1];
char **gnat_argv = no_arguments;

static char **arguments;
static int argument_count;

static const char *argument(int index) {
    if (arguments == NULL) {
        arguments = __cordon_arguments(&argument_count);
    }
    return arguments[index];
}

int __gnat_arg_count(void) {
    argument(0);
    return argument_count;
}

int __gnat_len_arg(int index) { return (int)strlen(argument(index)); }

void __gnat_fill_arg(char *target, int index) {
    __cordon_copy(target, argument(index), strlen(argument(index)));
}
