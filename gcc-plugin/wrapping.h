// Lets signed numbers wrap, and remembers where the user asked for that.
#ifndef CORDON_WRAPPING_H
#define CORDON_WRAPPING_H

#include "gcc.h"

// Keeps GCC from folding on the assumption that nothing overflows. -ftrapv does so too.
void let_numbers_wrap();

// Whether -fwrapv, or an attribute or pragma of that meaning, defines overflow in the function.
bool is_built_to_wrap(tree function);

#endif
