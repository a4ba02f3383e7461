/* What GNAT's tasking run time needs besides POSIX threads. */
#include "model.h"

#include <stdbool.h>
#include <sys/prctl.h>

enum { PROCESSORS = 8 };

extern char __gl_locking_policy;
extern bool system__task_primitives__operations__ceiling_support;

static bool is_initialising;

char __gnat_alternate_stack[1];

/* Ceilings are enforced, as on a board and for a privileged process, whoever the user is. */
void __real_system__task_primitives__operations___elabb(void);
void system__task_primitives__operations___elabb(void) {
    char policy = __gl_locking_policy;
    __gl_locking_policy = ' ';
    __real_system__task_primitives__operations___elabb();
    __gl_locking_policy = policy;
    system__task_primitives__operations__ceiling_support = policy == 'C';
}

void __real_system__tasking__initialize(void);
void system__tasking__initialize(void) {
    is_initialising = true;
    __real_system__tasking__initialize();
    is_initialising = false;
}

int system__multiprocessors__number_of_cpus(void) {
    if (!is_initialising) {
        __cordon_note("The machine has 8 processors.");
    }
    return PROCESSORS;
}

/* Every signal is left to the system, so the run time installs no handler. An abort then takes
 * effect at the next abort completion point, as it does natively. */
void system__interrupt_management__initialize(void) {}
char __gnat_get_interrupt_state(void) { return 's'; }
void system__interrupt_management__operations___elabb(void) {}
void system__interrupt_management__operations__setup_interrupt_mask(void) {}

/* A task that starts, ends its activation or is woken only carries out what another has decided,
 * so those steps commute. An abort or an asynchronous transfer of control would notice them. */
struct task_list {
    void *tasks;
    void *bounds;
};

void __real_system__tasking__utilities__abort_tasks(struct task_list tasks);
void system__tasking__utilities__abort_tasks(struct task_list tasks) {
    __cordon_commutes(0);
    __real_system__tasking__utilities__abort_tasks(tasks);
}

void __real_system__tasking__initialization__locked_abort_to_level(void *self, void *task, int level);
void system__tasking__initialization__locked_abort_to_level(void *self, void *task, int level) {
    if (level >= 0) {
        __cordon_commutes(0);
    }
    __real_system__tasking__initialization__locked_abort_to_level(self, task, level);
}

void __real_system__tasking__restricted__stages__complete_restricted_activation(void);
void system__tasking__restricted__stages__complete_restricted_activation(void) {
    __cordon_commutes(1);
    __real_system__tasking__restricted__stages__complete_restricted_activation();
}

char __gnat_get_specific_dispatching(void) { return ' '; }
void *__gnat_lwp_self(void) { return NULL; }
int sigaltstack(void) { return 0; }

int model_prctl(int option, char *name) SYMBOL(prctl);
int model_prctl(int option, char *name) {
    if (option == PR_GET_NAME) {
        name[0] = '\0';
    } else if (option != PR_SET_NAME) {
        __cordon_give_up(CORDON_UNSUPPORTED, "this option of prctl()");
    }
    return 0;
}
