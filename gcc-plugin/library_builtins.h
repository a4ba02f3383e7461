// The library functions whose types GCC knows without a header.
#ifndef CORDON_LIBRARY_BUILTINS_H
#define CORDON_LIBRARY_BUILTINS_H

#include "gcc.h"

// Whether a function is declared implicitly, and an ordinary build would give it the type of the
// built-in function of that name. Cordon compiles with -fno-builtin, so here it returns int.
bool takes_builtin_type(tree function);

#endif
