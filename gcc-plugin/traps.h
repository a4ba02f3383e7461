// Writes out the tests that -ftrapv would add only to the machine code.
#ifndef CORDON_TRAPS_H
#define CORDON_TRAPS_H

#include "gcc.h"

// The pass that inserts the tests. It must run after the pass "lower".
opt_pass *make_trap_pass();

#endif
