/* A limited class-wide object might hold tasks, so GNAT activates them wherever one is made.
 * Creating a task ends the path, which leaves every chain of activations empty. */

void system__tasking__activation_chainIP(void) {}
void system__tasking__stages__activate_tasks(void) {}
void system__tasking__stages__expunge_unactivated_tasks(void) {}
void system__tasking__stages__move_activation_chain(void) {}
void system__tasking__restricted__stages__activate_restricted_tasks(void) {}
