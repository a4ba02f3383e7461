// Recognises the operations of Ada's storage pools by their names and profiles (RM 13.11), which
// serves GNAT's simple pools too.
#ifndef CORDON_ADA_POOLS_H
#define CORDON_ADA_POOLS_H

#include "lines.h"

// What export_pool_role gives, for an Ada subprogram.
Item export_ada_pool_role(tree subprogram);

#endif
