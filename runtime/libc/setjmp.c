/* longjmp and its kin. The front end lowers setjmp itself. */
#include "model.h"

#include <setjmp.h>

void longjmp(jmp_buf buffer, int value) { __cordon_longjmp(buffer, SELECT(value == 0, 1, value)); }
void _longjmp(jmp_buf buffer, int value) { longjmp(buffer, value); }
void siglongjmp(sigjmp_buf buffer, int value) { longjmp(buffer, value); }
_Noreturn void __longjmp_chk(jmp_buf buffer, int value) { longjmp(buffer, value); }
