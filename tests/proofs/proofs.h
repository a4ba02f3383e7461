// What the programs of this folder share.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifndef TWIN
#define TWIN 0
#endif

int __VERIFIER_nondet_int(void);
#define any() __VERIFIER_nondet_int()
