/* An assertion that only Cordon has switched on must not send the program into a handler which its
 * own build never enters. The plugin inserts these calls. */
#include "model.h"

/* Whether a handler of the program would take Assertion_Error now. */
static int would_be_handled;

/* The result is for __cordon_ada_leave_handled_code. */
int __cordon_ada_enter_handled_code(void) {
    int before = would_be_handled;
    would_be_handled = 1;
    return before;
}

void __cordon_ada_leave_handled_code(int before) { would_be_handled = before; }

/* For a build that is known to lack the assertion. */
int __cordon_ada_evaluates_assertion(void) { return !would_be_handled; }

/* For a failed assertion in a build that is not known, where both ways are tried. */
int __cordon_ada_assertion_raises(void) {
    static enum { UNDECIDED, ON, OFF } assertions;
    if (would_be_handled && assertions == UNDECIDED) {
        assertions = __cordon_choose("built without -gnata", CORDON_UNSIGNED, 0, 1) ? OFF : ON;
    }
    return !would_be_handled || assertions == ON;
}
