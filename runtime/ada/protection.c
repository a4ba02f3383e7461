/* Protected objects without entries. No task can run, so their locks have nothing to do. */

void system__tasking__protected_objects__initialize_protection(void) {}
void system__tasking__protected_objects__finalize_protection(void) {}
void system__tasking__protected_objects__lock(void) {}
void system__tasking__protected_objects__lock_read_only(void) {}
void system__tasking__protected_objects__unlock(void) {}
void system__tasking__protected_objects__protectionIP(void) {}
