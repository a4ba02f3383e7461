// Lets a variable that a nested function uses end with its block. GCC would move it into a frame
// that lasts as long as the enclosing function, so the nested one is given a pointer to it instead.
#ifndef CORDON_CAPTURES_H
#define CORDON_CAPTURES_H

#include "gcc.h"

void capture_by_address(tree function);

#endif
