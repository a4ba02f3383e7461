// Tells which last members of C structs may stand for a longer array than they are declared with.
//
// Such a struct is allocated with extra room, so it is never an element of an array, nor followed
// by another member. A unit that uses it in one of those ways shows that the length is meant.
#ifndef CORDON_FLEXIBLE_H
#define CORDON_FLEXIBLE_H

#include "gcc.h"

// Hears of each struct that the parser has completed.
void note_members(tree type);

// Looks through all lowered functions, before any field is asked about.
void note_indexed_structs();

// Whether the array may go on beyond the end of its struct.
bool may_be_flexible(tree field);

#endif
