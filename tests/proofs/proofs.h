// What the programs of this folder share.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef TWIN
#define TWIN 0
#endif

// Where a counter starts. The run that shows a twin's fault may skip billions of harmless turns.
#ifndef START
#define START 0
#endif

#ifdef ANY
// The input of such a run: ANY is an expression in the number of the call.
static int any(void)
{
    static int calls;
    int call = calls++;
    return ANY;
}
#else
int __VERIFIER_nondet_int(void);
#define any() __VERIFIER_nondet_int()
#endif
