/* errno, and calls that fail. */
#include "model.h"

#include <errno.h>

static int error_number;

/* After a failure of the outside world the code is chosen only when the program looks at it, so
 * that a program which does not carries no open input around. */
static int code_is_open;

int *__errno_location(void) {
    if (code_is_open) {
        code_is_open = 0;
        int chosen = __cordon_choose("errno", CORDON_SIGNED, 0, EHWPOISON);
        error_number = SELECT(chosen == 0, error_number, chosen);
    }
    return &error_number;
}

void __cordon_set_errno_if(int condition, int code) {
    int *location = __errno_location();
    *location = SELECT(condition, code, *location);
}

int __cordon_fail(int code) {
    code_is_open = 0;
    error_number = code;
    return -1;
}

int __cordon_fail_outside(int usual_code) {
    code_is_open = 1;
    error_number = usual_code;
    return -1;
}

int __cordon_may_fail(const char *function, int usual_code) {
    if (__cordon_choose(function, CORDON_SIGNED, -1, 0) == 0) {
        return 0;
    }
    __cordon_fail_outside(usual_code);
    return 1;
}
