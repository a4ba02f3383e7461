// Finds the Ada variables that hardware writes to. GCC's trees only say that they are volatile.
#ifndef CORDON_ADA_VOLATILITY_H
#define CORDON_ADA_VOLATILITY_H

#include "ada_trees.h"

void note_object_declaration(cordon::gnat::Node declaration);

bool has_async_writers(tree variable);

#endif
