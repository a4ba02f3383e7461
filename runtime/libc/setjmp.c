/* longjmp and its kin. The front end lowers setjmp itself. */
#include "exit.h"

#include <setjmp.h>

/* Precedes each setjmp, which writes all that comes before the signal mask. */
void __cordon_check_jump_buffer(jmp_buf buffer) {
    __cordon_check_access(buffer, offsetof(struct __jmp_buf_tag, __saved_mask), CORDON_WRITE);
}

void longjmp(jmp_buf buffer, int value) { __cordon_longjmp(buffer, SELECT(value == 0, 1, value)); }
void _longjmp(jmp_buf buffer, int value) { longjmp(buffer, value); }

void siglongjmp(sigjmp_buf buffer, int value) {
    __cordon_leave_signal_handlers();
    longjmp(buffer, value);
}

_Noreturn void __longjmp_chk(jmp_buf buffer, int value) { longjmp(buffer, value); }
