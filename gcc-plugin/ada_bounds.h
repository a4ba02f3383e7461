// Confines pointers to an Ada array, where GNAT stores it with padding or after its bounds, and to
// a component whose 'Address is taken.
#ifndef CORDON_ADA_BOUNDS_H
#define CORDON_ADA_BOUNDS_H

#include "ada_trees.h"

// Has an 'Address or 'Unrestricted_Access translated as a reference to its prefix. GNAT would
// otherwise add an offset to the address of the outermost object.
void note_address_attribute(cordon::gnat::Node node);

// Whether the field is an array that GNAT has wrapped in a record, with padding or its bounds.
bool holds_array_alone(tree field);

// Whether the unit takes the 'Address of this component.
bool is_addressed_component(tree field);

// The same expression, with those bounds that no field of a constant size shows.
tree with_array_bounds(tree expression);

#endif
