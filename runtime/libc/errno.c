/* errno, and calls that fail. */
#include "model.h"

#include <errno.h>

static _Thread_local int error_number;

/* What may have happened to errno is decided only when the program looks at it, so that a program
 * which does not look carries no open input around. */
enum { FAILED_OUTSIDE = 1, DISTURBED = 2, MAY_BE_OUT_OF_RANGE = 4 };

static _Thread_local unsigned undecided;
static _Thread_local int is_watched;

static void decide_outside_failure(void) {
    if (undecided & FAILED_OUTSIDE) {
        undecided &= ~FAILED_OUTSIDE;
        int chosen = __cordon_choose("errno", CORDON_SIGNED, 0, EHWPOISON);
        error_number = SELECT(chosen == 0, error_number, chosen);
    }
}

static void decide(void) {
    decide_outside_failure();
    if (undecided & DISTURBED) {
        int chosen = RARELY("errno of an unchecked call", 0, EHWPOISON);
        error_number = SELECT(chosen == 0, error_number, chosen);
    }
    if (undecided & MAY_BE_OUT_OF_RANGE) {
        error_number = SELECT(__cordon_approximate(0, 1), ERANGE, error_number);
    }
    undecided = 0;
}

int *__errno_location(void) {
    is_watched = 1;
    if (undecided != 0) {
        decide();
    }
    return &error_number;
}

void __cordon_set_errno_if(int condition, int code) {
    decide_outside_failure();
    if (!__cordon_is_symbolic(condition) && condition) {
        undecided = 0;
    }
    error_number = SELECT(condition, code, error_number);
}

void __cordon_set_range_error_if(int condition) {
    if (!__cordon_is_symbolic(condition)) {
        if (condition) {
            __cordon_fail(ERANGE);
        }
    } else if (is_watched && !(undecided & FAILED_OUTSIDE)) {
        error_number = SELECT(condition, ERANGE, error_number);
    } else {
        undecided |= MAY_BE_OUT_OF_RANGE;
    }
}

void __cordon_disturb_errno(void) { undecided |= DISTURBED; }

int __cordon_fail(int code) {
    undecided = 0;
    error_number = code;
    return -1;
}

int __cordon_fail_outside(int usual_code) {
    undecided = FAILED_OUTSIDE;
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

int __cordon_rarely_fails(const char *checked, int usual_code) {
    if (checked == NULL) {
        __cordon_disturb_errno();
        return 0;
    }
    if (RARELY(checked, -1, 0) == 0) {
        return 0;
    }
    __cordon_fail_outside(usual_code);
    return 1;
}
