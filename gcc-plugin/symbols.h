// Describes functions and variables of static storage duration.
#ifndef CORDON_SYMBOLS_H
#define CORDON_SYMBOLS_H

#include "lines.h"

// Both kinds start (kind type name link-name linkage location definition ...).
Item export_symbol(Lines &lines, tree declaration);

// (unit makes-trampolines symbol...), with every symbol that the unit defines.
Item export_unit(Lines &lines);

#endif
