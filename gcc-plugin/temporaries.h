// Ends the temporary structs of C with their full expression (C17 6.2.4p8). GCC would keep them to
// the end of the function.
#ifndef CORDON_TEMPORARIES_H
#define CORDON_TEMPORARIES_H

#include "gcc.h"

void scope_temporaries(tree function);

#endif
